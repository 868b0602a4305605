#include "search/mate.h"

#include "search/node.h"
#include "search/proving.h"
#include "search/verify.h"

static void try_forced_moves(Node *node, Candidate *found) {
    MoveWalk walk;
    moves_begin(&walk, node->position);
    for (Move move; !node_done(node) && moves_next(&walk, &move);) {
        if (!search_allows(node->worker->search, move)) continue;
        Position next = position_after(node->position, move);
        int score = -alphabeta(node->worker, &next, frame_below(node->frame, node->frame.depth));
        if (score <= node->frame.alpha || node->worker->counter.stopped) continue;
        node->frame.alpha = score;
        *found = (Candidate){.move = move, .score = score};
    }
}

static bool search_root(Worker *worker, int alpha, int beta, int depth, bool runs_only,
                        Candidate *found) {
    const Position *root = history_now(worker->search->history);
    worker->lead_depth = depth;
    worker->leaf_ply = 1;
    worker->path[0] = root->key;
    Node node = {.worker = worker,
                 .position = root,
                 .frame = {alpha, beta, depth, 0, NOBODY},
                 .stand = worker_eval(worker, root, FULL_DEPTH),
                 .best = NO_SCORE};
    if (moves_are_placements(root)) {
        runs_try_plan(&node, &worker->planned_run);
        runs_try_known(&node);
        runs_try_new(&node, runs_expansions(worker, depth));
        if (!runs_only) placements_try_singles(&node);
        *found = (Candidate){.plan = node.plan, .score = node.frame.alpha};
        plan_move(&node.plan, 0, root, &found->move);
    } else {
        try_forced_moves(&node, found);
    }
    worker->lead_depth = NO_LEAD;
    return node.frame.alpha > alpha;
}

static bool recall(Worker *worker, uint64_t key, Candidate *found) {
    const Position *root = history_now(worker->search->history);
    TTEntry entry;
    if (!tt_find(worker->search->tt, key, 0, &entry) || !entry_wins(&entry)) return false;
    *found =
        (Candidate){.plan = position_jumpers(root) ? (Plan){0} : entry.plan, .score = entry.score};
    return entry_move(&entry, root, &found->move) && search_allows(worker->search, found->move);
}

/* A repetition since it was verified may have voided the win. */
bool mate_recall(Worker *worker, Candidate *found) {
    const Search *search = worker->search;
    Line line;
    return recall(worker, worker_verified_key(worker, history_now(search->history)), found) &&
           (!search->repetition_salt || verify_mate(worker, found, false, FULL_DEPTH, &line));
}

bool mate_search(Worker *worker, int plies, int depth, Candidate *found) {
    int beta = score_of_win(plies);
    uint64_t key = worker_key(worker, history_now(worker->search->history));
    return (recall(worker, key, found) && found->score >= beta) ||
           search_root(worker, beta - 1, beta, depth, false, found);
}

bool mate_prove(Worker *worker, int plies, int64_t nodes, Candidate *found) {
    const Position *root = history_now(worker->search->history);
    if (!proving_applies(worker->search, root)) return false;
    *found = proving_try(worker, (ProofQuery){root, 0, TO_WIN, nodes});
    return found->score >= score_of_win(plies) && search_allows(worker->search, found->move);
}

bool mate_search_runs(Worker *worker, int alpha, int depth, Candidate *found) {
    return search_root(worker, alpha, MATE_BOUND, depth, true, found);
}
