#include "search/think.h"

#include "search/reporter.h"

/* The run search's effort at the root, in quarters of what that depth gets elsewhere. */
enum { EFFORT_BESIDE_HELPER = 3, EFFORT = 12, EFFORT_FOR_MATE = 48 };
enum { HUNT_SHARE = 4 }; /* a hunt may add one part in so many to the nodes so far */
enum { LEAST_THREAT = 100, TROUBLE = 100, FIRST_MATE_DEPTH = FULL_DEPTH - 1 };

static bool stopped(const RootReporter *reporter) { return reporter->worker->counter.stopped; }

static int deepest(const Search *search) {
    int depth = search->skill.depth;
    if (search->limits.depth != NO_LIMIT && search->limits.depth < depth)
        depth = (int)search->limits.depth;
    return max_int(depth, 1);
}

static bool answer_is_enough(const RootReporter *reporter, int previous_score) {
    const Search *search = reporter->search;
    int score = reporter->best.score;
    if (score == score_of_win(1) && search->multipv == 1) return search_time_spent(search, 0);
    if (!search->budget.saves) return false;
    if (reporter->root.move_count == 1) return search_time_spent(search, 0);
    return search_time_spent(search, score_is_mate(score)               ? 25
                                     : score < previous_score - TROUBLE ? 200
                                                                        : 100);
}

/* A pass that looks for one move, and leaves the root's candidates as they are. */
static bool search_aside(const Root *root, Pass pass, Candidate *found) {
    Candidate list[2];
    Root aside = *root;
    aside.candidates = list;
    aside.candidate_count = 0;
    aside.wanted = 1;
    root_search(&aside, pass);
    if (aside.candidate_count) *found = list[0];
    return aside.candidate_count;
}

/* Beside a sacrifice that only puts the loss off, calm moves are dismissed by a quiescence search.
 * They need a pass of their own to show which is hardest to refute. */
static void look_for_defence(RootReporter *reporter) {
    Candidate calm;
    if (reporter_is_stalling(reporter) &&
        search_aside(&reporter->root, (Pass){reporter->depth, NO_SCORE, MATE, 0, CALM_ONLY},
                     &calm) &&
        (!stopped(reporter) || !reporter->defence.move.kind))
        reporter->defence = calm;
}

/* The evaluation misjudges many a run after which every reply loses, so such runs are also looked
 * for on their own terms. */
static void hunt_runs(RootReporter *reporter, int depth) {
    Candidate win;
    NodeCounter *counter = &reporter->worker->counter;
    counter_limit(counter, counter->nodes / HUNT_SHARE);
    bool found = search_aside(&reporter->root,
                              (Pass){depth, MATE_BOUND, MATE_BOUND + 1, EFFORT, RUNS_ONLY}, &win);
    counter_limit(counter, NO_NODE_LIMIT);
    if (!found) return;
    root_consider(&reporter->root, win.move, &win.plan, win.score);
    reporter_report(reporter);
}

/* With several threads, every other one is a helper: it takes the root's runs off the others. */
static bool has_run_helpers(const Search *search) {
    const Position *root = history_now(search->history);
    return search->threads > 1 && search->multipv == 1 && !position_jumpers(root) &&
           moves_colours(root);
}

static void help_with_runs(RootReporter *reporter) {
    Root *root = &reporter->root;
    Search *search = reporter->search;
    for (int depth = 1; depth <= deepest(search) && !stopped(reporter); depth++) {
        int alpha = search_best_so_far(search).score;
        if (alpha == NO_SCORE) alpha = worker_eval(root->worker, root->position, FULL_DEPTH);
        root->candidate_count = 0;
        root_search(root, (Pass){depth, alpha, max_int(MATE_BOUND, alpha + 1), EFFORT, RUNS_ONLY});
        /* Its reports take the others' depth, so that their next pass has the last word. */
        BestSoFar standing = search_best_so_far(search);
        reporter->depth = max_int(standing.depth, 1);
        if (root->candidate_count) search_share_run(search, &root->candidates[0].plan);
        if (root->candidate_count && root->candidates[0].score > standing.score)
            reporter_report(reporter);
        if (depth >= FULL_DEPTH && !score_is_mate(standing.score)) hunt_runs(reporter, depth);
    }
}

static void find_best_move(RootReporter *reporter) {
    const Search *search = reporter->search;
    bool helped = has_run_helpers(search);
    for (; reporter->depth <= deepest(search); reporter->depth++) {
        int previous_score = reporter->best.score;
        /* A first win ends the pass, to be verified while there is time. */
        bool first_win = search->multipv == 1 && !score_wins(previous_score);
        root_search(&reporter->root,
                    (Pass){reporter->depth, NO_SCORE, first_win ? MATE_BOUND : MATE,
                           helped ? EFFORT_BESIDE_HELPER : EFFORT, ALL_MOVES});
        if (stopped(reporter)) {
            reporter_report_partial(reporter);
            return;
        }
        look_for_defence(reporter);
        reporter_report(reporter);
        if (!helped && !score_is_mate(reporter->best.score) && reporter->depth >= FULL_DEPTH)
            hunt_runs(reporter, reporter->depth);
        if (!reporter->worker->index && answer_is_enough(reporter, previous_score)) return;
    }
}

static void find_mate(RootReporter *reporter) {
    Search *search = reporter->search;
    int beta = score_of_win(search->limits.mate < MAX_PLY ? (int)search->limits.mate : MAX_PLY - 1);

    for (; reporter->depth <= deepest(search) && !stopped(reporter); reporter->depth++) {
        int depth = reporter->depth - 1 + min_int(FIRST_MATE_DEPTH, search->skill.depth);
        root_search(&reporter->root, (Pass){depth, beta - 1, beta, EFFORT_FOR_MATE, ALL_MOVES});
        reporter_report(reporter);
        reporter->root.candidate_count = 0;
        if (!score_wins(search_best_so_far(search).score)) continue;
        atomic_store(&search->stopping.stop, true);
        return;
    }
    reporter->depth = max_int(reporter->depth - 1, 1);
}

/* The root is the position with the opponent to move. */
static void find_threat(RootReporter *reporter) {
    Root *root = &reporter->root;
    Position waiting = position_after(root->position, move_pass());
    int alpha = max_int(worker_eval(root->worker, root->position, FULL_DEPTH),
                        -worker_eval(root->worker, &waiting, FULL_DEPTH)) +
                LEAST_THREAT;
    for (; reporter->depth <= deepest(reporter->search); reporter->depth++) {
        root_search(root, (Pass){reporter->depth, alpha, MATE_BOUND, EFFORT_FOR_MATE, RUNS_ONLY});
        if (stopped(reporter)) return;
        if (!root->candidate_count) search_withdraw(reporter->search, reporter->depth);
        reporter_report(reporter);
        if (score_wins(search_best_so_far(reporter->search).score)) return;
    }
}

void think(Worker *worker) {
    Search *search = worker->search;
    RootReporter reporter = {.worker = worker, .search = search, .depth = 1};
    root_open(&reporter.root, worker);
    if (search->limits.threat)
        find_threat(&reporter);
    else if (search->limits.mate != NO_LIMIT)
        find_mate(&reporter);
    else if (worker->index % 2 && has_run_helpers(search))
        help_with_runs(&reporter);
    else
        find_best_move(&reporter);
    if (!worker->index && !search->limits.threat && search_best_so_far(search).score == NO_SCORE)
        reporter_report_anything(&reporter);
    worker->planned_run = plan_rest(&reporter.best.plan, 1);
    counter_poll(&worker->counter);
}
