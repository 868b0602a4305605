/* Plays a plan through under the exact rules. This is what turns the run search's guess into a
 * score: the defender is given every jump, so a mate found here is a forced one. */
#include "search/node.h"

/* At STATIC depth, the defender's other jumps are met by the plan alone, unless the walk is
 * `hopeful`: then the defender helps, which shows whether the plan still fits at all. */
typedef struct {
    Worker *worker;
    const Plan *plan;
    int owner, depth;
    bool hopeful;
} Walk;

/* Scores and bounds are the owner's throughout. */
typedef struct {
    int step, ply, alpha, beta;
    bool strayed; /* the defender has just had a choice */
} Stage;

static int walk_on(const Walk *walk, const Position *position, Stage stage);

static int search_here(const Walk *walk, const Position *position, Stage stage) {
    if (position->side == walk->owner)
        return alphabeta(walk->worker, position,
                         (Frame){stage.alpha, stage.beta, walk->depth, stage.ply, NOBODY});
    return -alphabeta(walk->worker, position,
                      (Frame){-stage.beta, -stage.alpha, walk->depth, stage.ply, NOBODY});
}

/* The verifier cannot find a win again by replay alone where it rests on a search. */
static void remember_win(const Walk *walk, const Position *position, Stage stage, Entry entry) {
    if (walk->depth <= STATIC || !score_wins(entry.score) || entry.score <= stage.alpha ||
        walk->worker->meter.stopped)
        return;
    entry.depth = (int8_t)walk->depth;
    entry.bound = BOUND_LOWER;
    table_store(walk->worker->search->table, worker_key(walk->worker, position), stage.ply, entry);
}

static int owner_jumps(const Walk *walk, const Position *position, ChainWalk *jumps, Stage stage) {
    Entry best = {.score = NO_SCORE};
    Stage next = stage;
    next.ply++;
    Move move;
    for (uint32_t index = 0; next.alpha < next.beta && chain_next(jumps, &move); index++) {
        Position after = position_after(position, move);
        int score = walk_on(walk, &after, next);
        if (walk->worker->meter.stopped) return NO_SCORE;
        if (score > best.score) best.score = (int16_t)score, best.jump = index;
        next.alpha = max_int(next.alpha, score);
    }
    remember_win(walk, position, stage, best);
    return best.score;
}

static int defender_jumps(const Walk *walk, const Position *position, ChainWalk *jumps,
                          Stage stage) {
    Move move = move_none(), following = move_none();
    chain_next(jumps, &move);
    bool more = chain_next(jumps, &following);
    int result = walk->hopeful ? NO_SCORE : MATE;
    stage.strayed |= more;
    stage.ply++;
    for (;; move = following, more = chain_next(jumps, &following)) {
        Position after = position_after(position, move);
        int score = walk_on(walk, &after, stage);
        result = walk->hopeful ? max_int(result, score) : min_int(result, score);
        if (!walk->hopeful) stage.beta = min_int(stage.beta, score);
        if (!more || stage.beta <= stage.alpha || walk->worker->meter.stopped) return result;
    }
}

static int play_step(const Walk *walk, const Position *position, Stage stage) {
    Move move;
    if (!plan_move(walk->plan, stage.step, position, &move)) return NO_SCORE;
    Position after = position_after(position, move);
    int score = walk_on(walk, &after,
                        (Stage){stage.step + 1, stage.ply + 1, stage.alpha, stage.beta, false});
    if (walk->depth > STATIC && score_wins(score))
        remember_win(walk, position, stage,
                     (Entry){.plan = plan_rest(walk->plan, stage.step), .score = (int16_t)score});
    return score;
}

static int owner_places(const Walk *walk, const Position *position, Stage stage) {
    if (walk->depth <= STATIC || !stage.strayed) return play_step(walk, position, stage);
    Walk trial = {walk->worker, walk->plan, walk->owner, STATIC, true};
    int hope = play_step(&trial, position, (Stage){stage.step, stage.ply, NO_SCORE, MATE, false});
    bool fits = hope > min_int(stage.alpha, worker_eval(walk->worker, position, STATIC));
    int score = fits ? play_step(walk, position, stage) : NO_SCORE;
    if (score >= stage.beta || score_wins(score)) return score;
    stage.alpha = max_int(stage.alpha, score);
    return max_int(score, search_here(walk, position, stage));
}

static int walk_on(const Walk *walk, const Position *position, Stage stage) {
    bool owners_turn = position->side == walk->owner;
    int score;
    if (node_enter(walk->worker, position, stage.ply, &score)) return owners_turn ? score : -score;
    ChainWalk jumps;
    chain_begin_at(&jumps, position);
    if (jumps.starts)
        return (owners_turn ? owner_jumps : defender_jumps)(walk, position, &jumps, stage);
    if (owners_turn) return owner_places(walk, position, stage);
    return walk->depth <= STATIC ? -worker_eval(walk->worker, position, STATIC)
                                 : search_here(walk, position, stage);
}

int follow_plan(Worker *worker, const Position *position, int owner, const Plan *plan,
                Frame frame) {
    Walk walk = {worker, plan, owner, frame.depth, false};
    return walk_on(&walk, position, (Stage){0, frame.ply, frame.alpha, frame.beta, false});
}
