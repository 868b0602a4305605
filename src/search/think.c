#include "search/think.h"

#include <stdlib.h>

#include "eval/eval.h"
#include "search/oracle.h"
#include "search/root.h"
#include "search/verify.h"

#define HOPELESS_SCORE P(54, 1200)
enum { LONG_REFUTATION = 10, LEAST_THREAT = 100, TROUBLE = 100, DEEPEST_UNTIMED_MATE_SEARCH = 16 };

typedef struct {
    Worker *worker;
    Search *search;
    Root root;
    int depth;
    Candidate best;   /* of the last pass that found one */
    Report proven;    /* the last mate verified for the best candidate */
    int proven_claim; /* that candidate's score */
} Thinker;

static bool stopped(const Thinker *thinker) { return thinker->worker->meter.stopped; }

/* A mate that cannot be verified in time is reported as a mere estimate. */
static void describe_mate(Thinker *thinker, const Candidate *candidate, Report *report) {
    bool every_move = report->rank == 1 && !thinker->search->allowed_count;
    int plies = verify_mate(thinker->worker, candidate, every_move, thinker->depth, &report->line);
    int score = plies ? score_of_win(plies) : UNPROVEN_MATE;
#ifdef TUNING
    if (!plies && !stopped(thinker)) PARAM[99]++;
#endif
    report->score = candidate->score > 0 ? score : -score;
}

static bool is_mate(int score) { return score_wins(score) || score_loses(score); }

static void report_candidate(Thinker *thinker, const Candidate *candidate, int rank) {
    Worker *worker = thinker->worker;
    Report report = {.rank = rank, .score = candidate->score};
    if (rank == 1 && is_mate(candidate->score) && candidate->score == thinker->proven_claim)
        report = thinker->proven;
    else if (is_mate(candidate->score))
        describe_mate(thinker, candidate, &report);
    if (!is_mate(report.score)) oracle_expected_line(worker, candidate, &report.line);
    if (rank == 1 && is_mate(report.score))
        thinker->proven = report, thinker->proven_claim = candidate->score;
    report.depth = thinker->depth;
    report.seldepth = max_int(worker->seldepth, report.line.length);
    meter_poll(&worker->meter);
    search_report(thinker->search, &report);
}

static bool is_sacrifice(const Root *root, Move move) {
    Position next = position_after(root->position, move);
    return move.kind == MOVE_PLACE && position_jumpers(&next);
}

/* Where every calm move loses, and giving marbles away merely puts that off until the win is plain
 * to see, the better chance is the calm move whose refutation is longest. */
static Candidate hardest_defence(const Root *root, Candidate best) {
    if (best.score > -HOPELESS_SCORE || score_loses(best.score) || !is_sacrifice(root, best.move))
        return best;
    int longest = -score_of_win(LONG_REFUTATION - 1);
    for (const RootMove *entry = root->moves; entry < root->moves + root->move_count; entry++) {
        if (entry->score <= longest || !score_loses(entry->score) ||
            is_sacrifice(root, entry->move))
            continue;
        longest = entry->score;
        best = (Candidate){entry->move, plan_of(entry->move), best.score};
    }
    return best;
}

static void report_candidates(Thinker *thinker) {
    const Root *root = &thinker->root;
    if (!root->candidate_count) return;
    thinker->best =
        root->wanted == 1 ? hardest_defence(root, root->candidates[0]) : root->candidates[0];
    if (thinker->worker->index && thinker->search->multipv > 1) return;
    for (int i = 0; i < root->candidate_count; i++)
        report_candidate(thinker, i ? &root->candidates[i] : &thinker->best, i + 1);
}

/* The first move in the list that is not known to lose, or else the one that holds out longest. */
static Candidate fallback(Root *root) {
    int count = root_list_moves(root);
    const RootMove *entry = &root->moves[root->order[0]];
    for (int i = 1; i < count && score_loses(entry->score); i++)
        if (root->moves[root->order[i]].score > entry->score) entry = &root->moves[root->order[i]];
    return (Candidate){entry->move, plan_of(entry->move),
                       clamp_int(entry->score, -MAX_EVAL, MAX_EVAL)};
}

/* A pass that was cut short still counts if it changed the best move, or refuted it. */
static void report_partial_pass(Thinker *thinker) {
    Root *root = &thinker->root;
    if (!root->candidate_count || is_mate(thinker->proven_claim)) return;
    if (score_loses(root->candidates[0].score)) root->candidates[0] = fallback(root);
    if (move_equal(root->candidates[0].move, thinker->best.move) &&
        !score_wins(root->candidates[0].score))
        return;
    root->candidate_count = 1;
    report_candidates(thinker);
}

static bool answer_is_enough(Thinker *thinker, int previous_score) {
    const Search *search = thinker->search;
    int score = thinker->best.score;
    if (score_wins(score) && score_plies(score) == 1 && search->multipv == 1)
        return search_time_spent(search, 0);
    if (thinker->root.move_count == 1)
        return search->allowance.saves && search_time_spent(search, 0);
    if (!search->allowance.saves) return false;
    int percent = is_mate(score) ? 25 : score < previous_score - TROUBLE ? 200 : 100;
    return search_time_spent(search, percent);
}

static int deepest(const Search *search) {
    int depth = search->sight.depth;
    if (search->limits.depth != NO_LIMIT && search->limits.depth < depth)
        depth = (int)search->limits.depth;
    return max_int(depth, 1);
}

/* The evaluation misjudges many a run after which every reply loses, so such runs are also looked
 * for on their own terms. */
static void hunt_runs(Thinker *thinker) {
    Root *root = &thinker->root;
    Candidate best = root->candidates[0];
    root->candidate_count = 0;
    thinker->worker->lead_effort = P(8, 12);
    root_search(root, thinker->depth + P(57, 0), MATE_BOUND, MATE_BOUND + 1, true);
    if (root->candidate_count) {
        report_candidates(thinker);
        return;
    }
    root->candidates[root->candidate_count++] = best;
}

static void find_best_move(Thinker *thinker) {
    Root *root = &thinker->root;
    int last = deepest(thinker->search);
    for (thinker->depth = 1; thinker->depth <= last; thinker->depth++) {
        int previous_score = thinker->best.score;
        /* A first win ends the pass, to be verified while there is time. */
        thinker->worker->lead_effort = P(55, 12);
        bool hunts = thinker->search->multipv == 1 && !score_wins(previous_score);
        root_search(root, thinker->depth, NO_SCORE, hunts ? MATE_BOUND : MATE, false);
        if (stopped(thinker)) {
            report_partial_pass(thinker);
            return;
        }
        report_candidates(thinker);
        if (hunts && !is_mate(thinker->best.score) && thinker->depth >= P(7, 4)) hunt_runs(thinker);
        if (!thinker->worker->index && answer_is_enough(thinker, previous_score)) return;
    }
    thinker->depth = last;
}

static bool proves_win(Thinker *thinker) {
    Root *root = &thinker->root;
    root->candidate_count = min_int(root->candidate_count, 1);
    report_candidates(thinker);
    root->candidate_count = 0;
    return search_proven_win(thinker->search);
}

static void find_mate(Thinker *thinker) {
    Root *root = &thinker->root;
    const Search *search = thinker->search;
    const Limits *limits = &search->limits;
    int beta = score_of_win(limits->mate < MAX_PLY ? (int)limits->mate : MAX_PLY - 1),
        last = deepest(search);
    if (limits->depth == NO_LIMIT && limits->nodes == NO_LIMIT &&
        search->allowance.most == NO_LIMIT && !limits->infinite)
        last = min_int(last, DEEPEST_UNTIMED_MATE_SEARCH);
    root->wanted = 1;
    thinker->worker->lead_effort = P(58, 48);
    for (thinker->depth = 1; thinker->depth <= last && !stopped(thinker); thinker->depth++) {
        root_search(root, thinker->depth + P(56, 2), beta - 1, beta, false);
        if (proves_win(thinker)) {
            atomic_store(&thinker->search->brake.stop, true);
            return;
        }
    }
    thinker->depth = min_int(thinker->depth, last);
}

/* The root is the position with the opponent to move. */
static void find_threat(Thinker *thinker) {
    Root *root = &thinker->root;
    thinker->worker->lead_effort = P(58, 48);
    Position waiting = position_after(root->position, move_pass());
    int alpha = max_int(eval(root->position), -eval(&waiting)) + LEAST_THREAT;
    for (thinker->depth = 1; thinker->depth <= deepest(thinker->search); thinker->depth++) {
        root_search(root, thinker->depth, alpha, MATE, true);
        if (stopped(thinker)) return;
        report_candidates(thinker);
        if (search_proven_win(thinker->search)) return;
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
    else
        find_best_move(&thinker);
    if (!worker->index && !search->limits.threat && !thinker.best.move.kind &&
        !search_proven_win(search)) {
        Candidate last_resort = fallback(&thinker.root);
        report_candidate(&thinker, &last_resort, 1);
    }
    worker->intention = plan_rest(&thinker.best.plan, 1);
    meter_poll(&worker->meter);
}
