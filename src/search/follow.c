/* Plays a plan through under the exact rules. This is what turns the run search's guess into a
 * score: the defender is given every jump, so a mate found here is a forced one. */
#include "search/node.h"

/* At STATIC_DEPTH, the defender's other jumps are met by the plan alone, unless the walk is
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
} WalkPoint;

static int walk_on(const Walk *walk, const Position *position, WalkPoint point);

static int search_here(const Walk *walk, const Position *position, WalkPoint point) {
    if (position->side == walk->owner)
        return alphabeta(walk->worker, position,
                         (Frame){point.alpha, point.beta, walk->depth, point.ply, NOBODY});
    return -alphabeta(walk->worker, position,
                      (Frame){-point.beta, -point.alpha, walk->depth, point.ply, NOBODY});
}

/* The verifier cannot find a win again by replay alone where it rests on a search. */
static void remember_win(const Walk *walk, const Position *position, WalkPoint point,
                         TTEntry entry) {
    if (walk->depth <= STATIC_DEPTH || !score_wins(entry.score) || entry.score <= point.alpha ||
        walk->worker->counter.stopped)
        return;
    entry.depth = (int8_t)walk->depth;
    entry.bound = BOUND_LOWER;
    tt_store(walk->worker->search->tt, worker_key(walk->worker, position), point.ply, entry);
}

static int owner_jumps(const Walk *walk, const Position *position, ChainWalk *jumps,
                       WalkPoint point) {
    TTEntry best = {.score = NO_SCORE};
    WalkPoint next = point;
    next.ply++;
    Move move;
    for (uint32_t index = 0; next.alpha < next.beta && chain_next(jumps, &move); index++) {
        Position after = position_after(position, move);
        int score = walk_on(walk, &after, next);
        if (walk->worker->counter.stopped) return NO_SCORE;
        if (score > best.score) best.score = (int16_t)score, best.jump = index;
        next.alpha = max_int(next.alpha, score);
    }
    remember_win(walk, position, point, best);
    return best.score;
}

static int defender_jumps(const Walk *walk, const Position *position, ChainWalk *jumps,
                          WalkPoint point) {
    Move move = move_none(), following = move_none();
    chain_next(jumps, &move);
    bool more = chain_next(jumps, &following);
    int result = walk->hopeful ? NO_SCORE : MATE;
    point.strayed |= more;
    point.ply++;
    for (;; move = following, more = chain_next(jumps, &following)) {
        Position after = position_after(position, move);
        int score = walk_on(walk, &after, point);
        result = walk->hopeful ? max_int(result, score) : min_int(result, score);
        if (!walk->hopeful) point.beta = min_int(point.beta, score);
        if (!more || point.beta <= point.alpha || walk->worker->counter.stopped) return result;
    }
}

static int play_step(const Walk *walk, const Position *position, WalkPoint point) {
    Move move;
    if (!plan_move(walk->plan, point.step, position, &move)) return NO_SCORE;
    Position after = position_after(position, move);
    int score = walk_on(walk, &after,
                        (WalkPoint){point.step + 1, point.ply + 1, point.alpha, point.beta, false});
    if (walk->depth > STATIC_DEPTH && score_wins(score))
        remember_win(walk, position, point,
                     (TTEntry){.plan = plan_rest(walk->plan, point.step), .score = (int16_t)score});
    return score;
}

static int owner_places(const Walk *walk, const Position *position, WalkPoint point) {
    if (walk->depth <= STATIC_DEPTH || !point.strayed) return play_step(walk, position, point);
    Walk trial = {walk->worker, walk->plan, walk->owner, STATIC_DEPTH, true};
    int hope =
        play_step(&trial, position, (WalkPoint){point.step, point.ply, NO_SCORE, MATE, false});
    bool fits = hope > min_int(point.alpha, worker_eval(walk->worker, position, STATIC_DEPTH));
    int score = fits ? play_step(walk, position, point) : NO_SCORE;
    if (score >= point.beta || score_wins(score)) return score;
    point.alpha = max_int(point.alpha, score);
    return max_int(score, search_here(walk, position, point));
}

static int walk_on(const Walk *walk, const Position *position, WalkPoint point) {
    bool owners_turn = position->side == walk->owner;
    int score;
    if (node_enter(walk->worker, position, point.ply, &score)) return owners_turn ? score : -score;
    ChainWalk jumps;
    chain_begin_at(&jumps, position);
    if (jumps.starts)
        return (owners_turn ? owner_jumps : defender_jumps)(walk, position, &jumps, point);
    if (owners_turn) return owner_places(walk, position, point);
    return walk->depth <= STATIC_DEPTH ? -worker_eval(walk->worker, position, STATIC_DEPTH)
                                       : search_here(walk, position, point);
}

int follow_plan(Worker *worker, const Position *position, int owner, const Plan *plan,
                Frame frame) {
    Walk walk = {worker, plan, owner, frame.depth, false};
    return walk_on(&walk, position, (WalkPoint){0, frame.ply, frame.alpha, frame.beta, false});
}

int follow_or_search(Worker *worker, const Position *position, int owner, const Plan *plan,
                     Frame frame) {
    Walk walk = {worker, plan, owner, frame.depth, false};
    return walk_on(&walk, position, (WalkPoint){0, frame.ply, frame.alpha, frame.beta, true});
}
