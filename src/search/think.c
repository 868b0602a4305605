/* The whole search, from the top. docs/search.md explains it.
 *
 * 1. A win that an earlier search verified is taken up at once.
 * 2. All threads grow one best-first tree (grow.c). Each visit walks down to the node that is most
 *    due some work (tree.c), and there it
 *    - gives the node more single moves, or more runs from the run search (widen.c), or
 *    - searches the node as a leaf, by the alpha-beta (alphabeta.c), one depth more each time, or
 *    - has the prover try to settle it (proving.c).
 * 3. Each doubling of the nodes is one iteration, and is reported as one more depth.
 * 4. Once the tree proves a win, it is verified (verify.c). The alpha-beta alone then looks for a
 *    shorter one (mate.c).
 *
 * For `go mate` there is no tree: the alpha-beta and the prover take turns. */
#include "search/think.h"

#include "search/grow.h"
#include "search/mate.h"
#include "search/node.h"
#include "search/reporter.h"

enum { NODES_AT_DEPTH_0 = 8192, NODES_BETWEEN_REPORTS = 1 << 20 };
enum { LEAST_THREAT = 100, FIRST_MATE_DEPTH = FULL_DEPTH - 1, MATE_PROOF_SHARE = 2 };
/* On a clock, in percent of the time that is aimed for. */
enum { TIME_TO_SHORTEN = 25, TIME_IN_TROUBLE = 200, TROUBLE = 100 };

static bool stopped(const Worker *worker) { return worker->counter.stopped; }

static int64_t nodes_at_depth(int depth) { return (int64_t)NODES_AT_DEPTH_0 << depth; }

static int deepest(const Search *search) {
    int depth = search->skill.depth;
    if (search->limits.depth != NO_LIMIT && search->limits.depth < depth)
        depth = (int)search->limits.depth;
    return max_int(depth, 1);
}

typedef struct {
    bool is_solved, has_move, has_choice;
    int score; /* as it would be reported */
} RootState;

static RootState root_state(const Worker *worker) {
    Tree *tree = worker->search->tree;
    const TreeNode *root = tree->nodes, *best;
    pthread_mutex_lock(&tree->lock);
    RootState state = {.is_solved = root->state == NODE_SOLVED,
                       .has_move = tree_best_children(root, &best, 1),
                       .has_choice = !root->all_listed || root->moves_listed > 1};
    state.score = state.has_move ? reported_score(worker, best) : 0;
    pthread_mutex_unlock(&tree->lock);
    return state;
}

/* A move whose score has fallen since the last iteration gets more time. */
static bool time_is_up(const Search *search, RootState root, int last_score) {
    bool in_trouble = last_score != NO_SCORE && root.score < last_score - TROUBLE;
    return search->budget.saves && search_time_spent(search, !root.has_choice ? 0
                                                             : in_trouble     ? TIME_IN_TROUBLE
                                                                              : 100);
}

/* Grows the tree to the end of that iteration. False if the search is over. */
static bool grow_to_depth(Worker *worker, TreeReports *reports, int depth, int last_score) {
    Search *search = worker->search;
    int64_t nodes = nodes_at_depth(depth), reported = atomic_load(&search->stopping.nodes);
    for (;;) {
        grow_tree(worker);
        RootState root = root_state(worker);
        if (!root.has_move && !root.is_solved) continue;
        if (root.is_solved || stopped(worker) || time_is_up(search, root, last_score)) return false;
        int64_t now = atomic_load(&search->stopping.nodes);
        if (now >= nodes) return true;
        if (now < reported + NODES_BETWEEN_REPORTS) continue;
        report_tree(worker, reports, depth);
        reported = now;
    }
}

/* Looks for ever shorter wins, from one within `plies`, with the nodes that the depth leaves. */
static void shorten_win(Worker *worker, int plies, int depth) {
    const Search *search = worker->search;
    for (int pass = 1; plies > 0 && pass <= MAX_DEPTH && !stopped(worker);) {
        int64_t left = nodes_at_depth(deepest(search)) - atomic_load(&search->stopping.nodes);
        if (left <= 0 || (search->budget.saves && search_time_spent(search, TIME_TO_SHORTEN)))
            return;
        Candidate win;
        counter_limit(&worker->counter, left);
        bool found = mate_search(worker, plies, pass, &win);
        counter_limit(&worker->counter, NO_NODE_LIMIT);
        int score = found ? report_candidate(worker, &win, depth) : 0;
        if (score_wins(score))
            plies = score_plies(score) - 1;
        else
            pass++;
    }
}

static void find_best_move(Worker *worker) {
    Search *search = worker->search;
    Candidate win;
    TreeReports reports;
    reports.count = 0;
    int depth = 1, score = NO_SCORE;
    if (search->multipv == 1 && mate_recall(worker, &win))
        score = report_candidate(worker, &win, depth);
    for (bool goes_on = score == NO_SCORE; goes_on; depth += goes_on) {
        goes_on = grow_to_depth(worker, &reports, depth, score) && depth < deepest(search);
        score = report_tree(worker, &reports, depth);
    }
    search_close_tree(search);
    if (search->multipv == 1 && score >= UNPROVEN_MATE)
        shorten_win(worker, score_wins(score) ? score_plies(score) - 1 : MAX_PLY - 1, depth);
}

static void help_tree(Worker *worker) {
    while (!stopped(worker) && search_tree_is_open(worker->search) && !root_state(worker).is_solved)
        grow_tree(worker);
}

/* The alpha-beta finds the short wins, and heeds their length. The prover finds the quiet ones. */
static bool look_for_mate(Worker *worker, int plies, int depth, Candidate *win) {
    int64_t before = counter_nodes(&worker->counter);
    depth += min_int(FIRST_MATE_DEPTH, worker->search->skill.depth) - 1;
    return mate_search(worker, plies, depth, win) ||
           mate_prove(worker, plies, MATE_PROOF_SHARE * (counter_nodes(&worker->counter) - before),
                      win);
}

/* The threads search alike, and help each other through the table (Lazy SMP). */
static void find_mate(Worker *worker) {
    Search *search = worker->search;
    int plies = search->limits.mate < MAX_PLY ? (int)search->limits.mate : MAX_PLY - 1, depth = 1;
    Candidate win;
    if (mate_recall(worker, &win) && score_plies(win.score) <= plies &&
        score_wins(report_candidate(worker, &win, depth)))
        return;
    TreeReports reports;
    reports.count = 0;
    for (; depth <= deepest(search) && !stopped(worker); depth++) {
        if (look_for_mate(worker, plies, depth, &win) &&
            score_wins(report_candidate(worker, &win, depth))) {
            atomic_store(&search->stopping.stop, true);
            return;
        }
    }
    if (worker->index || search_best_score(search) != NO_SCORE) return;
    while (!root_state(worker).has_move) grow_tree(worker);
    report_tree(worker, &reports, max_int(depth - 1, 1));
}

/* The root is the position with the opponent to move. */
static void find_threat(Worker *worker) {
    Search *search = worker->search;
    const Position *root = history_now(search->history);
    Position waiting = position_after(root, move_pass());
    int alpha =
        max_int(worker_eval(worker, root, FULL_DEPTH), -worker_eval(worker, &waiting, FULL_DEPTH)) +
        LEAST_THREAT;
    for (int depth = 1; depth <= deepest(search); depth++) {
        Candidate threat;
        bool found = mate_search_runs(worker, alpha, depth, &threat);
        if (stopped(worker)) return;
        if (found)
            report_candidate(worker, &threat, depth);
        else
            search_withdraw(search, depth);
        if (score_wins(search_best_score(search))) return;
    }
}

void think(Worker *worker) {
    const Search *search = worker->search;
    if (search->limits.threat)
        find_threat(worker);
    else if (search->limits.mate != NO_LIMIT)
        find_mate(worker);
    else if (worker->index)
        help_tree(worker);
    else
        find_best_move(worker);
    worker->planned_run = worker->next_run;
    counter_poll(&worker->counter);
}
