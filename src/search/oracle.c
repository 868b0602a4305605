#include "search/oracle.h"

#include "search/node.h"

enum { LONGEST_EXPECTED_LINE = 40, EXTRA_DEPTH = 4 };

typedef struct {
    Worker *worker;
    const Position *position;
    Frame frame; /* a null window at the mate that is asked for */
} Question;

static bool plan_wins(const Question *question, const Position *position, const Plan *plan) {
    Frame frame = question->frame;
    frame.ply += position != question->position;
    frame.depth = STATIC;
    return follow_plan(question->worker, position, question->position->side, plan, frame) >
           frame.alpha;
}

static bool recall(const Question *question, Entry *entry) {
    Worker *worker = question->worker;
    return table_find(worker->search->table, worker_key(worker, question->position),
                      question->frame.ply, entry) &&
           entry_wins(entry) && entry->score > question->frame.alpha;
}

/* Wins this cheap are not stored in the table. */
static bool find_at_a_glance(const Question *question, Plan *plan) {
    Node node = {
        .worker = question->worker, .position = question->position, .frame = question->frame};
    node.frame.depth = GLANCE;
    runs_try_new(&node, 0);
    node.frame.depth = FULL_DEPTH - 1; /* at which every known plan is tried */
    runs_try_known(&node);
    *plan = node.plan;
    return plan->length;
}

static bool find_plan(const Question *question, Plan *plan) {
    if (plan_wins(question, question->position, plan)) return true;
    Entry entry;
    bool known = recall(question, &entry);
    if (!known && find_at_a_glance(question, plan)) return true;
    Frame frame = question->frame;
    for (frame.depth = 1; !known && frame.depth <= question->frame.depth; frame.depth += 2) {
        alphabeta(question->worker, question->position, frame);
        known = recall(question, &entry);
    }
    if (known) *plan = entry.plan;
    return known;
}

/* With a plan, looks for a jump after which it wins; without one, searches each to `depth`. */
static bool find_jump_by(const Question *question, const Plan *plan, int depth, Move *move) {
    ChainWalk walk;
    chain_begin_at(&walk, question->position);
    while (!question->worker->meter.stopped && chain_next(&walk, move)) {
        Position next = position_after(question->position, *move);
        if (plan ? plan_wins(question, &next, plan)
                 : -alphabeta(question->worker, &next, frame_below(question->frame, depth)) >
                       question->frame.alpha)
            return true;
    }
    return false;
}

static bool find_jump(const Question *question, ChainWalk *walk, const Plan *plan, Move *move) {
    Move second;
    Entry entry;
    chain_next(walk, move);
    if (!chain_next(walk, &second) || find_jump_by(question, plan, STATIC, move)) return true;
    if (recall(question, &entry)) return entry_move(&entry, question->position, move);
    for (int depth = GLANCE; depth <= question->frame.depth; depth += 2)
        if (find_jump_by(question, NULL, depth, move)) return true;
    return false;
}

bool oracle_winning_move(Worker *worker, const Position *position, int ply, int plies, int depth,
                         Plan *plan, Move *move) {
    int score = score_of_win(ply + plies);
    Question question = {worker, position, {score - 1, score, depth + EXTRA_DEPTH, ply, NOBODY}};
    MoveWalk walk;
    moves_begin(&walk, position);
    if (walk.jumping) return find_jump(&question, &walk.jumps, plan, move);
    if (walk.passing) return moves_next(&walk, move);
    if (!find_plan(&question, plan) || !plan_move(plan, 0, position, move)) return false;
    *plan = plan_rest(plan, 1);
    return true;
}

/* The jump that is best at a glance, for or against the owner's plan. */
static Move expected_jump(Worker *worker, const Position *position, int owner, const Plan *plan) {
    ChainWalk walk;
    Move best = move_none();
    int best_score = 0;
    chain_begin_at(&walk, position);
    for (Move move; chain_next(&walk, &move);) {
        Position next = position_after(position, move);
        int score =
            follow_plan(worker, &next, owner, plan, (Frame){NO_SCORE, MATE, STATIC, 0, NOBODY});
        if (position->side != owner) score = score == NO_SCORE ? NO_SCORE : -score;
        if (!best.kind || score > best_score) best = move, best_score = score;
        if (worker->meter.stopped) break;
    }
    return best;
}

static bool ends_game(const Worker *worker, const Position *position, const Line *line,
                      const uint64_t *keys) {
    bool repeats = search_times_seen(worker->search, position) >= 2;
    for (int ply = 0; ply < line->length; ply++) repeats |= keys[ply] == position->key;
    return repeats || position_lost(position) || line->moves[line->length - 1].kind == MOVE_PASS;
}

void oracle_expected_line(Worker *worker, const Candidate *candidate, Line *line) {
    Position position = *history_now(worker->search->history);
    Plan plan = plan_rest(&candidate->plan, 1);
    uint64_t keys[LONGEST_EXPECTED_LINE];
    int owner = position.side;
    line->length = 0;
    for (Move move = candidate->move;;) {
        keys[line->length] = position.key;
        line->moves[line->length++] = move;
        position_play(&position, move);
        if (line->length == LONGEST_EXPECTED_LINE || ends_game(worker, &position, line, keys))
            return;
        if (position_jumpers(&position)) {
            move = expected_jump(worker, &position, owner, &plan);
            continue;
        }
        if (position.side != owner || !plan.length) {
            Entry entry;
            if (!table_find(worker->search->table, worker_key(worker, &position), 0, &entry))
                return;
            plan = entry.plan, owner = position.side;
        }
        if (!plan_move(&plan, 0, &position, &move)) return;
        plan = plan_rest(&plan, 1);
    }
}
