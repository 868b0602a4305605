#include "search/root.h"

#include "rules/symmetry.h"
#include "search/ordering.h"

void root_open(Root *root, Worker *worker) {
    *root = (Root){.worker = worker,
                   .position = history_now(worker->search->history),
                   .moves = worker->root_moves,
                   .order = worker->root_order,
                   .candidates = worker->candidates,
                   .wanted = worker->index ? 1 : worker->search->multipv};
}

bool root_allows(const Root *root, Move move) {
    const Search *search = root->worker->search;
    for (int i = 0; i < search->allowed_count; i++)
        if (move_equal(search->allowed[i], move)) return true;
    return !search->allowed_count;
}

/* One pass of a stable radix sort, by a byte of the score. */
static void sort_by_byte(const Root *root, int shift, const uint16_t *from, uint16_t *to) {
    int starts[UINT8_MAX + 2] = {0};
    for (int i = 0; i < root->move_count; i++)
        starts[((MATE - root->moves[i].score) >> shift & UINT8_MAX) + 1]++;
    for (int byte = 0; byte < UINT8_MAX; byte++) starts[byte + 1] += starts[byte];
    for (int i = 0; i < root->move_count; i++)
        to[starts[(MATE - root->moves[from[i]].score) >> shift & UINT8_MAX]++] = from[i];
}

/* With thousands of moves, qsort would take a tenth of a short search. */
static void sort_moves(Root *root) {
    uint16_t scratch[MAX_ROOT_MOVES];
    sort_by_byte(root, 0, root->order, scratch);
    sort_by_byte(root, 8, scratch, root->order);
}

/* Symmetry may not be used where the history, or a list of first moves, tells twins apart. */
static void find_usable_symmetries(const Root *root, Symmetries *symmetries) {
    const Search *search = root->worker->search;
    symmetries->count = 0;
    if (!search->allowed_count && search->first_repeatable == search->history->count - 1)
        symmetry_find(root->position, symmetries);
}

static bool listed(const Root *root, Move move) {
    for (int i = 0; i < root->move_count; i++)
        if (move_equal(root->moves[i].move, move)) return true;
    return false;
}

/* After a calm move the opponent may stand pat, so a quiescence search could only lower the guess.
 */
static RootMove first_guess(const Root *root, Move move) {
    Position next = position_after(root->position, move);
    if (position_lost(&next)) return (RootMove){move, UNPROVEN_MATE, INT8_MIN};
    if (position_jumpers(&next)) return (RootMove){move, -MAX_EVAL, INT8_MIN};
    bool stands = position_total(&next, POOL) && position_vacant(&next);
    return (RootMove){move, (int16_t)-worker_eval(root->worker, &next, QUIESCENCE_DEPTH),
                      stands ? QUIESCENCE_DEPTH : INT8_MIN};
}

int root_list_moves(Root *root) {
    if (root->move_count) return root->move_count;
    Symmetries symmetries;
    find_usable_symmetries(root, &symmetries);
    uint64_t random =
        mix(root->worker->search->seed + root->position->key) + (uint64_t)root->worker->index;
    MoveWalk walk;
    moves_begin(&walk, root->position);
    for (Move move; root->move_count < MAX_ROOT_MOVES && moves_next(&walk, &move);) {
        if (move.kind == MOVE_PLACE && !symmetry_is_first(&symmetries, move.to, move.ring))
            continue;
        if (!root_allows(root, move)) continue;
        if (move.kind == MOVE_JUMP && root->move_count < MAX_MULTIPV && listed(root, move))
            continue;
        /* Shuffled, so that the seed and the thread decide among equals. */
        int index = root->move_count++, at = random_below(&random, root->move_count);
        root->order[index] = root->order[at];
        root->order[at] = (uint16_t)index;
        root->moves[index] = first_guess(root, move);
    }
    sort_moves(root);
    return root->move_count;
}

/* Returns the score that another move must beat to become a candidate. */
int root_consider(Root *root, Move move, const Plan *plan, int score) {
    Candidate *list = root->candidates;
    int at = 0;
    while (at < root->candidate_count && !move_equal(list[at].move, move)) at++;
    if (at == root->candidate_count || score > list[at].score) {
        if (at == root->candidate_count && at < root->wanted) root->candidate_count++;
        for (; at > 0 && list[at - 1].score < score; at--) list[at] = list[at - 1];
        list[at] = (Candidate){move, *plan, score};
    }
    return root->candidate_count == root->wanted ? list[root->wanted - 1].score : NO_SCORE;
}

static Node root_node(Root *root, Pass pass) {
    Worker *worker = root->worker;
    worker->lead_depth = pass.depth;
    worker->lead_effort = pass.effort;
    worker->path[0] = root->position->key;
    return (Node){.worker = worker,
                  .position = root->position,
                  .frame = {pass.alpha, pass.beta, pass.depth, 0, NOBODY},
                  .stand = worker_eval(worker, root->position, FULL_DEPTH),
                  .best = NO_SCORE,
                  .root = root};
}

/* A win that an earlier search found is taken up without a search, for which there may be no time.
 */
static void recall_win(Node *node) {
    TTEntry entry;
    Move move;
    if (!tt_find(node->worker->search->tt, worker_key(node->worker, node->position), 0, &entry) ||
        !entry_wins(&entry) || entry.score <= node->frame.alpha ||
        !entry_move(&entry, node->position, &move) || !root_allows(node->root, move))
        return;
    Plan plan = move.kind == MOVE_PLACE ? entry.plan : (Plan){0};
    node_consider(node, move, &plan, entry.score);
}

static void try_shared_run(Node *node) {
    Plan shared_run = search_best_so_far(node->worker->search).shared_run;
    if (!node_done(node) && moves_are_placements(node->root->position))
        runs_try_plan(node, &shared_run);
}

static void try_runs(Node *node) {
    Worker *worker = node->worker;
    if (!moves_are_placements(node->root->position)) return;
    if (!node_done(node)) runs_try_plan(node, &worker->planned_run);
    try_shared_run(node);
    runs_try_known(node);
    runs_try_new(node, runs_expansions(worker, node->frame.depth));
}

static void try_move(Node *node, RootMove *entry, int rank) {
    /* What held a move down before still does, until it is due a deeper look. */
    int depth =
        entry->move.kind == MOVE_JUMP ? node->frame.depth : placements_reduced_depth(node, rank);
    if (entry->score <= node->frame.alpha && (score_loses(entry->score) || entry->depth >= depth))
        return;
    int alpha = node->frame.alpha, score = placements_search(node, entry->move, rank);
    if (node->worker->counter.stopped) return;
    entry->score = (int16_t)score;
    entry->depth = (int8_t)depth;
    Plan plan = plan_of(entry->move);
    if (score > alpha) node_consider(node, entry->move, &plan, score);
}

/* The last pass's candidates go first: runs now, and single moves at the head of the list. */
static int promote_candidates(Root *root, Plan *runs, int most_runs) {
    int run_count = 0;
    for (int i = 0; i < root->candidate_count; i++) {
        const Candidate *candidate = &root->candidates[i];
        if (candidate->plan.keep && run_count < most_runs) runs[run_count++] = candidate->plan;
        for (int j = 0; j < root->move_count && !candidate->plan.keep; j++)
            if (move_equal(root->moves[j].move, candidate->move))
                root->moves[j].score = (int16_t)(MATE - i);
    }
    if (root->move_count) sort_moves(root);
    return run_count;
}

static void search_calm_moves(Root *root, Pass pass) {
    Node node = root_node(root, pass);
    sort_moves(root);
    for (int i = 0, rank = 0; i < root->move_count && !node_done(&node); i++) {
        RootMove *entry = &root->moves[root->order[i]];
        if (!position_is_sacrifice(root->position, entry->move)) try_move(&node, entry, ++rank);
    }
}

static void search_moves(Root *root, Pass pass) {
    enum { MOST_RUNS = 8 };
    Plan runs[MOST_RUNS];
    int run_count = promote_candidates(root, runs, MOST_RUNS);
    /* The last best move sets the bar for new runs. Without one, runs go first: they may win before
     * the moves are even listed. */
    int leaders = root->candidate_count > run_count;
    root->candidate_count = 0;
    Node node = root_node(root, pass);
    recall_win(&node);
    for (int i = 0; i < run_count && !node_done(&node); i++) runs_try_plan(&node, &runs[i]);
    if (!leaders) try_runs(&node);
    if (node_done(&node) || (pass.scope == RUNS_ONLY && moves_are_placements(root->position)))
        return;
    for (int i = 0, count = root_list_moves(root); i < count && !node_done(&node); i++) {
        try_move(&node, &root->moves[root->order[i]], max_int(i + 2 - root->wanted, 1));
        if (i + 1 == leaders) try_runs(&node);
    }
    try_shared_run(&node);
}

void root_search(Root *root, Pass pass) {
    (pass.scope == CALM_ONLY ? search_calm_moves : search_moves)(root, pass);
}
