#include "search/pv.h"

#include "search/node.h"

enum { LONGEST_EXPECTED_LINE = 40, MOST_NODES_FOR_LINE = 1024, EXTRA_DEPTH = 4 };

typedef struct {
    Worker *worker;
    const Position *position;
    Frame frame; /* a null window at the mate that is asked for */
} MateQuery;

static bool plan_wins(const MateQuery *query, const Position *position, const Plan *plan) {
    Frame frame = query->frame;
    frame.ply += position != query->position;
    frame.depth = STATIC_DEPTH;
    return follow_plan(query->worker, position, query->position->side, plan, frame) > frame.alpha;
}

static bool recall_under(const MateQuery *query, uint64_t key, TTEntry *entry) {
    return tt_find(query->worker->search->tt, key, query->frame.ply, entry) && entry_wins(entry) &&
           entry->score > query->frame.alpha;
}

static bool recall(const MateQuery *query, TTEntry *entry) {
    return recall_under(query, worker_key(query->worker, query->position), entry) ||
           recall_under(query, worker_verified_key(query->worker, query->position), entry);
}

/* Wins this cheap are not stored in the table. */
static bool find_in_quiescence(const MateQuery *query, Plan *plan) {
    Node node = {.worker = query->worker, .position = query->position, .frame = query->frame};
    node.frame.depth = QUIESCENCE_DEPTH;
    runs_try_new(&node, 0);
    node.frame.depth = FULL_DEPTH - 1; /* at which every known plan is tried */
    runs_try_known(&node);
    *plan = node.plan;
    return plan->length;
}

static bool find_plan(const MateQuery *query, Plan *plan) {
    if (plan_wins(query, query->position, plan)) return true;
    TTEntry entry;
    bool known = recall(query, &entry);
    if (!known && find_in_quiescence(query, plan)) return true;
    Frame frame = query->frame;
    for (frame.depth = 1; !known && frame.depth <= query->frame.depth; frame.depth += 2) {
        alphabeta(query->worker, query->position, frame);
        known = recall(query, &entry);
    }
    if (known) *plan = entry.plan;
    return known;
}

/* With a plan, looks for a jump after which it wins; without one, searches each to `depth`. */
static bool find_jump_by(const MateQuery *query, const Plan *plan, int depth, Move *move) {
    ChainWalk walk;
    chain_begin_at(&walk, query->position);
    while (!query->worker->counter.stopped && chain_next(&walk, move)) {
        Position next = position_after(query->position, *move);
        if (plan ? plan_wins(query, &next, plan)
                 : -alphabeta(query->worker, &next, frame_below(query->frame, depth)) >
                       query->frame.alpha)
            return true;
    }
    return false;
}

static bool find_jump(const MateQuery *query, ChainWalk *walk, const Plan *plan, Move *move) {
    Move second;
    TTEntry entry;
    chain_next(walk, move);
    if (!chain_next(walk, &second) || find_jump_by(query, plan, STATIC_DEPTH, move)) return true;
    if (recall(query, &entry)) return entry_move(&entry, query->position, move);
    for (int depth = QUIESCENCE_DEPTH; depth <= query->frame.depth; depth += 2)
        if (find_jump_by(query, NULL, depth, move)) return true;
    return false;
}

bool pv_winning_move(Worker *worker, const Position *position, int ply, int plies, int depth,
                     Plan *plan, Move *move) {
    int score = score_of_win(ply + plies);
    MateQuery query = {worker, position, {score - 1, score, depth + EXTRA_DEPTH, ply, NOBODY}};
    MoveWalk walk;
    moves_begin(&walk, position);
    if (walk.jumping) return find_jump(&query, &walk.jumps, plan, move);
    if (walk.passing) return moves_next(&walk, move);
    if (!find_plan(&query, plan) || !plan_move(plan, 0, position, move)) return false;
    *plan = plan_rest(plan, 1);
    return true;
}

/* The jump that is best by the static score, for or against the owner's plan. */
static Move expected_jump(Worker *worker, const Position *position, int owner, const Plan *plan) {
    ChainWalk walk;
    Move best = move_none();
    int best_score = 0;
    chain_begin_at(&walk, position);
    for (Move move; chain_next(&walk, &move);) {
        Position next = position_after(position, move);
        int score = follow_plan(worker, &next, owner, plan,
                                (Frame){NO_SCORE, MATE, STATIC_DEPTH, 0, NOBODY});
        if (position->side != owner) score = score == NO_SCORE ? NO_SCORE : -score;
        if (!best.kind || score > best_score) best = move, best_score = score;
        if (worker->counter.stopped) break;
    }
    return best;
}

static bool ends_game(const Worker *worker, const Position *position, const Line *line,
                      const uint64_t *keys) {
    bool repeats = search_times_seen(worker->search, position) >= 2;
    for (int ply = 0; ply < line->length; ply++) repeats |= keys[ply] == position->key;
    return repeats || position_lost(position) || line->moves[line->length - 1].kind == MOVE_PASS;
}

static bool find_expected_move(Worker *worker, const Position *position, int *owner, Plan *plan,
                               Move *move) {
    if (position_jumpers(position)) {
        *move = expected_jump(worker, position, *owner, plan);
        return true;
    }
    if (position->side != *owner || !plan->length) {
        TTEntry entry;
        if (!tt_find(worker->search->tt, worker_key(worker, position), 0, &entry)) return false;
        *plan = entry.plan, *owner = position->side;
    }
    if (!plan_move(plan, 0, position, move)) return false;
    *plan = plan_rest(plan, 1);
    return true;
}

void pv_extend(Worker *worker, Line *line, int owner, Plan plan) {
    Position position = *history_now(worker->search->history);
    uint64_t keys[MAX_PLY];
    for (int ply = 0; ply < line->length; ply++) {
        keys[ply] = position.key;
        position_play(&position, line->moves[ply]);
    }
    counter_limit(&worker->counter, MOST_NODES_FOR_LINE);
    for (Move move; line->length < LONGEST_EXPECTED_LINE &&
                    !ends_game(worker, &position, line, keys) &&
                    find_expected_move(worker, &position, &owner, &plan, &move);) {
        keys[line->length] = position.key;
        line->moves[line->length++] = move;
        position_play(&position, move);
    }
    counter_limit(&worker->counter, NO_NODE_LIMIT);
}
