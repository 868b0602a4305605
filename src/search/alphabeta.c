/* The tree: what kind of turn each position is, and what the table knows of it. */
#include "search/node.h"

static const uint64_t DEBT_KEY = 0x5DEECE66D1234567ULL;

static Bound bound_of(int score, Frame frame) {
    return score >= frame.beta ? BOUND_LOWER : score > frame.alpha ? BOUND_EXACT : BOUND_UPPER;
}

/* A mate holds at any depth. */
static bool entry_settles(const TTEntry *entry, Frame frame) {
    if (entry->depth < frame.depth && !entry_wins(entry) && !entry_loses(entry)) return false;
    if (entry->bound == BOUND_EXACT && entry->depth >= frame.depth) return true;
    return (entry->bound & BOUND_LOWER && entry->score >= frame.beta) ||
           (entry->bound & BOUND_UPPER && entry->score <= frame.alpha);
}

void node_consider(Node *node, Move move, const Plan *plan, int score) {
    if (node->widener) {
        node->frame.alpha =
            max_int(node->frame.alpha, widen_take_run(node->widener, move, plan, score));
    } else if (score > node->frame.alpha) {
        node->frame.alpha = score;
        node->plan = *plan;
    }
    node->best = max_int(node->best, score);
}

static void search_runs_only(Node *node, const Plan *hint) {
    node->best = node->stand;
    node->frame.alpha = max_int(node->frame.alpha, node->stand);
    if (hint->length) runs_try_plan(node, hint);
    runs_try_known(node);
    runs_try_new(node, runs_expansions(node->worker, node->frame.depth));
}

static int search_placements(Worker *worker, const Position *position, Frame frame) {
    bool in_debt = frame.debtor == position->side && frame.depth < FULL_DEPTH;
    bool must_move = in_debt || frame.depth >= FULL_DEPTH;
    Node node = {.worker = worker,
                 .position = position,
                 .frame = frame,
                 .stand = worker_eval(worker, position, frame.depth),
                 .best = NO_SCORE};
    if (!must_move && (node.stand >= frame.beta || frame.depth <= STATIC_DEPTH)) return node.stand;

    TranspositionTable *table = worker->search->tt;
    uint64_t key = worker_key(worker, position) ^ (in_debt ? DEBT_KEY : 0);
    TTEntry entry;
    /* Even the quiescence search of a leaf heeds what an earlier search proved about it. */
    bool uses_table = frame.depth >= 0;
    if ((!uses_table && frame.ply > worker->leaf_ply) || !tt_find(table, key, frame.ply, &entry))
        entry = (TTEntry){0};
    else if (entry_settles(&entry, frame))
        return entry.score;

    (must_move ? placements_try_all : search_runs_only)(&node, &entry.plan);
    if (worker->counter.stopped) return 0;
    if (uses_table)
        tt_store(table, key, frame.ply,
                 (TTEntry){node.plan, 0, (int16_t)node.best, (int8_t)frame.depth,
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
    TTEntry best = {.score = (int16_t)search_jump(worker, position, first, frame),
                    .depth = (int8_t)frame.depth};
    uint32_t index = 1;
    do {
        rising.alpha = max_int(rising.alpha, best.score);
        if (rising.alpha >= rising.beta || worker->counter.stopped) break;
        int score = search_jump(worker, position, move, rising);
        if (score > best.score) best.score = (int16_t)score, best.jump = index;
    } while (index++, chain_next(walk, &move));
    best.bound = bound_of(best.score, frame);
    if (frame.depth >= 0 && !worker->counter.stopped && entry_wins(&best))
        tt_store(worker->search->tt, worker_key(worker, position), frame.ply, best);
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
