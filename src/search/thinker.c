#include "search/thinker.h"

#include "eval/eval.h"
#include "search/oracle.h"
#include "search/verify.h"

enum { HOPELESS_SACRIFICE = -450, HOPELESS_RUN = -800, LONG_REFUTATION = 10 };

/* A mate that cannot be verified in time is reported as a mere estimate. With `whole`, a loss must
 * hold for every first move, and its line may start with another than the candidate's. */
static void describe(Thinker *thinker, const Candidate *candidate, bool whole, Report *report) {
    Worker *worker = thinker->worker;
    report->score = candidate->score;
    if (score_is_mate(candidate->score)) {
        bool every_move = whole && !thinker->search->allowed_count;
        int plies = verify_mate(worker, candidate, every_move, worker->lead_depth, &report->line);
        report->score =
            (candidate->score > 0 ? 1 : -1) * (plies ? score_of_win(plies) : UNPROVEN_MATE);
    }
    if (!score_is_mate(report->score)) oracle_expected_line(worker, candidate, &report->line);
}

static void send(Thinker *thinker, Report *report, int rank) {
    report->rank = rank;
    report->depth = thinker->depth;
    report->seldepth = max_int(thinker->worker->seldepth, report->line.length);
    meter_poll(&thinker->worker->meter);
    search_report(thinker->search, report);
}

static void report_best(Thinker *thinker) {
    if (!thinker->proven_claim || thinker->best.score != thinker->proven_claim) {
        describe(thinker, &thinker->best, true, &thinker->last);
        thinker->proven_claim = score_is_mate(thinker->last.score) ? thinker->best.score : 0;
    }
    send(thinker, &thinker->last, 1);
}

static void sort_reports(Report *reports, int count) {
    for (int i = 1; i < count; i++) {
        Report report = reports[i];
        int at = i;
        for (; at > 0 && reports[at - 1].score < report.score; at--) reports[at] = reports[at - 1];
        reports[at] = report;
    }
}

/* Verifying can change a mate's length, and so the order of the lines. */
static void report_several(Thinker *thinker) {
    const Root *root = &thinker->root;
    int count = root->candidate_count;
    Report reports[MAX_MULTIPV];
    for (int i = 0; i < count; i++) describe(thinker, &root->candidates[i], false, &reports[i]);
    sort_reports(reports, count);
    if (score_loses(reports[0].score)) {
        Report displaced = reports[0];
        describe(thinker, &(Candidate){.move = displaced.line.moves[0], .score = displaced.score},
                 true, &reports[0]);
        for (int i = 1; i < count; i++)
            if (move_equal(reports[i].line.moves[0], reports[0].line.moves[0]))
                reports[i] = displaced;
        sort_reports(reports + 1, count - 1);
    }
    if (thinker->worker->meter.stopped && search_standing(thinker->search).score != NO_SCORE)
        return;
    for (int i = 0; i < count; i++) send(thinker, &reports[i], i + 1);
}

bool thinker_is_stalling(const Thinker *thinker) {
    const Root *root = &thinker->root;
    const Candidate *best = &root->candidates[0];
    return root->wanted == 1 && root->candidate_count && !score_loses(best->score) &&
           best->score <= (best->plan.keep ? HOPELESS_RUN : HOPELESS_SACRIFICE) &&
           position_is_sacrifice(root->position, best->move);
}

/* Giving marbles away goes on until the win is plain to see. The better chance is the calm move
 * whose refutation is longest, unless that is short too. */
static Candidate hardest_defence(const Thinker *thinker) {
    Candidate best = thinker->root.candidates[0], calm = thinker->defence;
    if (!thinker_is_stalling(thinker) || !calm.move.kind ||
        calm.score < -score_of_win(LONG_REFUTATION))
        return best;
    calm.score = best.score;
    return calm;
}

void thinker_report(Thinker *thinker) {
    const Root *root = &thinker->root;
    if (!root->candidate_count) return;
    thinker->best = hardest_defence(thinker);
    if (root->wanted > 1)
        report_several(thinker);
    else if (thinker->search->multipv == 1)
        report_best(thinker);
}

/* The first move in the list that is not known to lose, or else the one that holds out longest. */
static Candidate first_not_refuted(Root *root) {
    int count = root_list_moves(root);
    const RootMove *entry = &root->moves[root->order[0]];
    for (int i = 1; i < count && score_loses(entry->score); i++)
        if (root->moves[root->order[i]].score > entry->score) entry = &root->moves[root->order[i]];
    return (Candidate){entry->move, plan_of(entry->move),
                       clamp_int(entry->score, -MAX_EVAL, MAX_EVAL)};
}

void thinker_report_partial(Thinker *thinker) {
    Root *root = &thinker->root;
    Candidate *first = &root->candidates[0];
    if (!root->candidate_count || thinker->proven_claim) return;
    if (score_loses(first->score)) *first = first_not_refuted(root);
    if (move_equal(first->move, thinker->best.move) && !score_wins(first->score)) return;

    root->candidate_count = 1;
    thinker_report(thinker);
}

void thinker_report_anything(Thinker *thinker) {
    thinker->best = first_not_refuted(&thinker->root);
    report_best(thinker);
}
