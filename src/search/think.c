#include "search/think.h"

#include "search/thinker.h"

/* The run search's effort at the root, in quarters of what that depth gets elsewhere. */
enum { EFFORT_BESIDE_SCOUT = 3, EFFORT = 12, EFFORT_FOR_MATE = 48 };
enum { HUNT_SHARE = 4 }; /* a hunt may add one part in so many to the nodes so far */
enum { LEAST_THREAT = 100, TROUBLE = 100, FIRST_MATE_DEPTH = FULL_DEPTH - 1 };

static bool stopped(const Thinker *thinker) { return thinker->worker->meter.stopped; }

static int deepest(const Search *search) {
    int depth = search->sight.depth;
    if (search->limits.depth != NO_LIMIT && search->limits.depth < depth)
        depth = (int)search->limits.depth;
    return max_int(depth, 1);
}

static bool answer_is_enough(const Thinker *thinker, int previous_score) {
    const Search *search = thinker->search;
    int score = thinker->best.score;
    if (score == score_of_win(1) && search->multipv == 1) return search_time_spent(search, 0);
    if (!search->allowance.saves) return false;
    if (thinker->root.move_count == 1) return search_time_spent(search, 0);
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

/* Beside a sacrifice that only puts the loss off, calm moves are dismissed at a glance. They need a
 * pass of their own to show which is hardest to refute. */
static void look_for_defence(Thinker *thinker) {
    Candidate calm;
    if (thinker_is_stalling(thinker) &&
        search_aside(&thinker->root, (Pass){thinker->depth, NO_SCORE, MATE, 0, CALM_ONLY}, &calm) &&
        (!stopped(thinker) || !thinker->defence.move.kind))
        thinker->defence = calm;
}

/* The evaluation misjudges many a run after which every reply loses, so such runs are also looked
 * for on their own terms. */
static void hunt_runs(Thinker *thinker, int depth) {
    Candidate win;
    Meter *meter = &thinker->worker->meter;
    meter_ration(meter, meter->nodes / HUNT_SHARE);
    bool found = search_aside(&thinker->root,
                              (Pass){depth, MATE_BOUND, MATE_BOUND + 1, EFFORT, RUNS_ONLY}, &win);
    meter_ration(meter, NO_RATION);
    if (!found) return;
    root_consider(&thinker->root, win.move, &win.plan, win.score);
    thinker_report(thinker);
}

/* With several threads, every other one is a scout: it takes the root's runs off the others. */
static bool has_scouts(const Search *search) {
    const Position *root = history_now(search->history);
    return search->threads > 1 && search->multipv == 1 && !position_jumpers(root) &&
           moves_colours(root);
}

static void scout_runs(Thinker *thinker) {
    Root *root = &thinker->root;
    Search *search = thinker->search;
    for (int depth = 1; depth <= deepest(search) && !stopped(thinker); depth++) {
        int alpha = search_standing(search).score;
        if (alpha == NO_SCORE) alpha = worker_eval(root->worker, root->position, FULL_DEPTH);
        root->candidate_count = 0;
        root_search(root, (Pass){depth, alpha, max_int(MATE_BOUND, alpha + 1), EFFORT, RUNS_ONLY});
        /* Its reports take the others' depth, so that their next pass has the last word. */
        Standing standing = search_standing(search);
        thinker->depth = max_int(standing.depth, 1);
        if (root->candidate_count) search_give_tip(search, &root->candidates[0].plan);
        if (root->candidate_count && root->candidates[0].score > standing.score)
            thinker_report(thinker);
        if (depth >= FULL_DEPTH && !score_is_mate(standing.score)) hunt_runs(thinker, depth);
    }
}

static void find_best_move(Thinker *thinker) {
    const Search *search = thinker->search;
    bool scouted = has_scouts(search);
    for (; thinker->depth <= deepest(search); thinker->depth++) {
        int previous_score = thinker->best.score;
        /* A first win ends the pass, to be verified while there is time. */
        bool first_win = search->multipv == 1 && !score_wins(previous_score);
        root_search(&thinker->root, (Pass){thinker->depth, NO_SCORE, first_win ? MATE_BOUND : MATE,
                                           scouted ? EFFORT_BESIDE_SCOUT : EFFORT, ALL_MOVES});
        if (stopped(thinker)) {
            thinker_report_partial(thinker);
            return;
        }
        look_for_defence(thinker);
        thinker_report(thinker);
        if (!scouted && !score_is_mate(thinker->best.score) && thinker->depth >= FULL_DEPTH)
            hunt_runs(thinker, thinker->depth);
        if (!thinker->worker->index && answer_is_enough(thinker, previous_score)) return;
    }
}

static void find_mate(Thinker *thinker) {
    Search *search = thinker->search;
    int beta = score_of_win(search->limits.mate < MAX_PLY ? (int)search->limits.mate : MAX_PLY - 1);

    for (; thinker->depth <= deepest(search) && !stopped(thinker); thinker->depth++) {
        int depth = thinker->depth - 1 + min_int(FIRST_MATE_DEPTH, search->sight.depth);
        root_search(&thinker->root, (Pass){depth, beta - 1, beta, EFFORT_FOR_MATE, ALL_MOVES});
        thinker_report(thinker);
        thinker->root.candidate_count = 0;
        if (!score_wins(search_standing(search).score)) continue;
        atomic_store(&search->brake.stop, true);
        return;
    }
    thinker->depth = max_int(thinker->depth - 1, 1);
}

/* The root is the position with the opponent to move. */
static void find_threat(Thinker *thinker) {
    Root *root = &thinker->root;
    Position waiting = position_after(root->position, move_pass());
    int alpha = max_int(worker_eval(root->worker, root->position, FULL_DEPTH),
                        -worker_eval(root->worker, &waiting, FULL_DEPTH)) +
                LEAST_THREAT;
    for (; thinker->depth <= deepest(thinker->search); thinker->depth++) {
        root_search(root, (Pass){thinker->depth, alpha, MATE_BOUND, EFFORT_FOR_MATE, RUNS_ONLY});
        if (stopped(thinker)) return;
        if (!root->candidate_count) search_withdraw(thinker->search, thinker->depth);
        thinker_report(thinker);
        if (score_wins(search_standing(thinker->search).score)) return;
    }
}

void think(Worker *worker) {
    Search *search = worker->search;
    Thinker thinker = {.worker = worker, .search = search, .depth = 1};
    root_open(&thinker.root, worker);
    if (search->limits.threat)
        find_threat(&thinker);
    else if (search->limits.mate != NO_LIMIT)
        find_mate(&thinker);
    else if (worker->index % 2 && has_scouts(search))
        scout_runs(&thinker);
    else
        find_best_move(&thinker);
    if (!worker->index && !search->limits.threat && search_standing(search).score == NO_SCORE)
        thinker_report_anything(&thinker);
    worker->intention = plan_rest(&thinker.best.plan, 1);
    meter_poll(&worker->meter);
}
