#include "eval/eval.h"
#include "search/experience.h"
#include "search/node.h"
#include "search/picker.h"

#define DEBTOR_MOVES P(41, 24)
#define HISTORY_BONUS P(42, 24)
#define HISTORY_MALUS P(43, 4)
#define LIKELY_LOSS P(44, 800)

static const uint64_t DEBT_KEY = 0x5DEECE66D1234567ULL;

static int log2_of(int number) { return bits_last((Bits)number); }

static Bound bound_of(int score, Frame frame) {
    return score >= frame.beta ? BOUND_LOWER : score > frame.alpha ? BOUND_EXACT : BOUND_UPPER;
}

/* A mate holds at any depth. */
static bool entry_settles(const Entry *entry, Frame frame) {
    if (entry->depth < frame.depth && !entry_wins(entry) && !entry_loses(entry)) return false;
    if (entry->bound == BOUND_EXACT && entry->depth >= frame.depth) return true;
    return (entry->bound & BOUND_LOWER && entry->score >= frame.beta) ||
           (entry->bound & BOUND_UPPER && entry->score <= frame.alpha);
}

void node_consider(Node *node, Move move, const Plan *plan, int score) {
    if (node->root) {
        node->frame.alpha =
            max_int(node->frame.alpha, root_consider(node->root, move, plan, score));
    } else if (score > node->frame.alpha) {
        node->frame.alpha = score;
        node->plan = *plan;
    }
    node->best = max_int(node->best, score);
}

static int full_depth(const Node *node) { return max_int(node->frame.depth - MOVE_COST, GLANCE); }

int alphabeta_scout_depth(const Node *node, int rank) {
    int quarters = score_wins(node->frame.alpha) ? P(46, 2) : P(47, 4);
    return max_int(full_depth(node) - log2_of(rank) * quarters / 4, GLANCE);
}

int alphabeta_move(const Node *node, Move move, int rank) {
    Position next = position_after(node->position, move);
    Frame full = frame_below(node->frame, full_depth(node));
    bool sacrifice = move.kind == MOVE_PLACE && position_jumpers(&next);
    full.debtor = sacrifice ? node->position->side : NOBODY;
    /* A debtor has paid for its sacrifice already. Were its next move looked at less closely than
     * one made at once, sacrifices would hide long refutations. */
    bool repays = P(98, 1) && node->frame.debtor == node->position->side && !sacrifice;
    if (move.kind == MOVE_JUMP || repays) full.depth = node->frame.depth;
    Frame scout = full;
    scout.alpha = scout.beta - 1;
    scout.debtor = NOBODY;
    if (move.kind != MOVE_JUMP)
        scout.depth = max_int(alphabeta_scout_depth(node, rank) - sacrifice * P(48, 1), GLANCE);
    if (rank > 1 || sacrifice) {
        int score = -alphabeta(node->worker, &next, scout);
        if (score <= node->frame.alpha || node->worker->meter.stopped) return score;
        if (scout.depth == full.depth && !sacrifice && full.alpha == scout.alpha) return score;
    }
    return -alphabeta(node->worker, &next, full);
}

/* Where dozens of moves have all lost, the first that seems not to probably loses too. It gets a
 * run search in proportion to that evidence. */
static int second_look(const Node *node, Move move, int rank, int score) {
    Position next = position_after(node->position, move);
    int effort = min_int(rank / P(45, 8), P(23, 16));
    if (effort < 2 || !score_loses(node->best) || score_loses(score) || score_wins(score) ||
        position_jumpers(&next) || !moves_colours(&next))
        return score;
    Frame frame = {MATE_BOUND, MATE_BOUND + 1, clamp_int(full_depth(node), 0, FULL_DEPTH - 1),
                   node->frame.ply + 1, NOBODY};
    Node reply = {.worker = node->worker,
                  .position = &next,
                  .frame = frame,
                  .best = NO_SCORE,
                  .effort = effort << max_int(min_int(full_depth(node), 12) - frame.depth, 0)};
    node->worker->path[frame.ply] = next.key;
    runs_try_new(&reply);
    if (!score_wins(reply.best)) return score;
    table_store(
        node->worker->search->table, worker_key(node->worker, &next), frame.ply,
        (Entry){reply.plan, 0, (int16_t)reply.best, (int8_t)node->frame.depth, BOUND_LOWER});
    return -reply.best;
}

static void try_move(Node *node, Move move, int rank) {
    Experience *experience = &node->worker->experience[node->position->side];
    int score = second_look(node, move, rank, alphabeta_move(node, move, rank));
    if (node->worker->meter.stopped) return;
    if (score > node->frame.alpha) experience_add_move(experience, move);
    experience_rate_move(experience, move,
                         score > node->frame.alpha ? HISTORY_BONUS
                         : score_loses(score)      ? -HISTORY_MALUS
                                                   : 0);
    Plan plan = plan_of(move);
    node_consider(node, move, &plan, score);
}

/* The moves that are tried before the picker is set up. */
typedef struct {
    Step steps[KILLER_MOVES + 1];
    int count;
} Early;

static bool was_tried(const Early *early, Move move) {
    for (int i = 0; i < early->count; i++)
        if (early->steps[i] == step_of(move)) return true;
    return false;
}

static void try_early(Node *node, Early *early, Step step) {
    Plan plan = {.steps = {step}, .length = 1};
    Move move;
    if (node_done(node) || !plan_move(&plan, 0, node->position, &move) || was_tried(early, move))
        return;
    early->steps[early->count++] = step_of(move);
    try_move(node, move, early->count);
}

/* A node is a loss only if every move has been tried, so none is skipped while all lose. A debtor
 * below FULL_DEPTH is the exception, and gets a score that claims no mate. */
static void try_remaining_moves(Node *node, const Early *early) {
    if (node_done(node)) return;
    int depth = node->frame.depth, rank = early->count;
    int most = depth < FULL_DEPTH ? DEBTOR_MOVES
                                  : P(49, 48) << min_int((depth - FULL_DEPTH) * P(50, 4) / 4, 10);
    if (score_wins(node->frame.alpha)) most = most * P(51, 4) / 4;
    Picker picker;
    picker_begin(&picker, node->position, &node->worker->experience[node->position->side]);
    for (Move move; !node_done(node) && picker_next(&picker, &move);) {
        if (was_tried(early, move)) continue;
        if (rank >= most && (depth < FULL_DEPTH || !score_loses(node->best))) {
            node->best = max_int(node->best, min_int(node->stand, 0) - LIKELY_LOSS);
            return;
        }
        if (depth < FULL_DEPTH && bits_has(bits_near(position_occupied(node->position)), move.to) &&
            P(52, 1)) {
            Position next = position_after(node->position, move);
            if (position_jumpers(&next)) {
                node->best = max_int(node->best, min_int(node->stand, 0) - LIKELY_LOSS);
                continue;
            }
        }
        try_move(node, move, ++rank);
    }
}

static void search_real_moves(Node *node, const Plan *hint) {
    Experience *experience = &node->worker->experience[node->position->side];
    Early early = {.count = 0};
    bool single = hint->length == 1 && !hint->keep;
    if (single) try_early(node, &early, hint->steps[0]);
    if (hint->length && !single) runs_try_plan(node, hint);
    runs_try_known(node);
    Step killers[KILLER_MOVES];
    int killer_count = experience->move_count;
    memcpy(killers, experience->moves, sizeof killers);
    for (int i = 0; i < killer_count; i++) try_early(node, &early, killers[i]);
    runs_try_new(node);
    try_remaining_moves(node, &early);
}

static void search_runs_only(Node *node, const Plan *hint) {
    node->best = node->stand;
    node->frame.alpha = max_int(node->frame.alpha, node->stand);
    if (hint->length) runs_try_plan(node, hint);
    runs_try_known(node);
    runs_try_new(node);
}

static int search_placements(Worker *worker, const Position *position, Frame frame) {
    bool in_debt = frame.debtor == position->side && frame.depth < FULL_DEPTH;
    bool must_move = in_debt || frame.depth >= FULL_DEPTH;
    Node node = {worker, position, frame, eval(position), NO_SCORE, {0}, NULL, 0};
    if (!must_move && (node.stand >= frame.beta || frame.depth <= STATIC)) return node.stand;

    Table *table = worker->search->table;
    uint64_t key = worker_key(worker, position) ^ (in_debt ? DEBT_KEY : 0);
    Entry entry;
    bool uses_table = frame.depth >= 0;
    if (!uses_table || !table_find(table, key, frame.ply, &entry))
        entry = (Entry){0};
    else if (entry_settles(&entry, frame))
        return entry.score;

    (must_move ? search_real_moves : search_runs_only)(&node, &entry.plan);
    if (worker->meter.stopped) return 0;
    if (uses_table)
        table_store(table, key, frame.ply,
                    (Entry){node.plan, 0, (int16_t)node.best, (int8_t)frame.depth,
                            bound_of(node.best, frame)});
    return node.best;
}

static int search_jump(Worker *worker, const Position *position, Move move, Frame frame) {
    Position next = position_after(position, move);
    return -alphabeta(worker, &next, frame_below(frame, frame.depth));
}

static int search_jumps(Worker *worker, const Position *position, ChainWalk *walk, Frame frame) {
    Move first = move_none(), move;
    chain_next(walk, &first);
    if (!chain_next(walk, &move)) return search_jump(worker, position, first, frame);

    Frame rising = frame;
    Entry best = {.score = (int16_t)search_jump(worker, position, first, frame),
                  .depth = (int8_t)frame.depth};
    uint32_t index = 1;
    do {
        rising.alpha = max_int(rising.alpha, best.score);
        if (rising.alpha >= rising.beta || worker->meter.stopped) break;
        int score = search_jump(worker, position, move, rising);
        if (score > best.score) best.score = (int16_t)score, best.jump = index;
    } while (index++, chain_next(walk, &move));
    best.bound = bound_of(best.score, frame);
    if (frame.depth >= 0 && !worker->meter.stopped && entry_wins(&best))
        table_store(worker->search->table, worker_key(worker, position), frame.ply, best);
    return best.score;
}

int alphabeta(Worker *worker, const Position *position, Frame frame) {
    int score;
    if (node_enter(worker, position, frame.ply, &score)) return score;
    /* No mate from here can be quicker than one that is already known. */
    if (frame.alpha >= score_of_win(frame.ply + 1)) return score_of_win(frame.ply + 1);
    if (frame.beta <= -score_of_win(frame.ply + 2)) return -score_of_win(frame.ply + 2);

    ChainWalk walk;
    chain_begin_at(&walk, position);
    if (walk.starts) return search_jumps(worker, position, &walk, frame);
    if (moves_colours(position) && position_vacant(position))
        return search_placements(worker, position, frame);
    Position passed = position_after(position, move_pass());
    return -alphabeta(worker, &passed, frame_below(frame, frame.depth));
}
