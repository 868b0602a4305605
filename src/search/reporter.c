#include "search/reporter.h"

#include "eval/eval.h"
#include "search/pv.h"
#include "search/verify.h"

enum { HOPELESS_SACRIFICE = -450, HOPELESS_RUN = -800, LONG_REFUTATION = 10 };

/* A mate that cannot be verified in time is reported as a mere estimate. With `whole`, a loss must
 * hold for every first move, and its line may start with another than the candidate's. */
static void describe(RootReporter *reporter, const Candidate *candidate, bool whole,
                     Report *report) {
    Worker *worker = reporter->worker;
    report->score = candidate->score;
    if (score_is_mate(candidate->score)) {
        bool every_move = whole && !reporter->search->allowed_count;
        int plies = verify_mate(worker, candidate, every_move, worker->lead_depth, &report->line);
        report->score =
            (candidate->score > 0 ? 1 : -1) * (plies ? score_of_win(plies) : UNPROVEN_MATE);
    }
    if (!score_is_mate(report->score)) pv_expected_line(worker, candidate, &report->line);
}

static void send(RootReporter *reporter, Report *report, int rank) {
    report->rank = rank;
    report->depth = reporter->depth;
    report->seldepth = max_int(reporter->worker->seldepth, report->line.length);
    counter_poll(&reporter->worker->counter);
    search_report(reporter->search, report);
}

static void report_best(RootReporter *reporter) {
    if (!reporter->proven_claim || reporter->best.score != reporter->proven_claim) {
        describe(reporter, &reporter->best, true, &reporter->last);
        reporter->proven_claim = score_is_mate(reporter->last.score) ? reporter->best.score : 0;
    }
    send(reporter, &reporter->last, 1);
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
static void report_several(RootReporter *reporter) {
    const Root *root = &reporter->root;
    int count = root->candidate_count;
    Report reports[MAX_MULTIPV];
    for (int i = 0; i < count; i++) describe(reporter, &root->candidates[i], false, &reports[i]);
    sort_reports(reports, count);
    if (score_loses(reports[0].score)) {
        Report displaced = reports[0];
        describe(reporter, &(Candidate){.move = displaced.line.moves[0], .score = displaced.score},
                 true, &reports[0]);
        for (int i = 1; i < count; i++)
            if (move_equal(reports[i].line.moves[0], reports[0].line.moves[0]))
                reports[i] = displaced;
        sort_reports(reports + 1, count - 1);
    }
    if (reporter->worker->counter.stopped && search_best_so_far(reporter->search).score != NO_SCORE)
        return;
    for (int i = 0; i < count; i++) send(reporter, &reports[i], i + 1);
}

bool reporter_is_stalling(const RootReporter *reporter) {
    const Root *root = &reporter->root;
    const Candidate *best = &root->candidates[0];
    return root->wanted == 1 && root->candidate_count && !score_loses(best->score) &&
           best->score <= (best->plan.keep ? HOPELESS_RUN : HOPELESS_SACRIFICE) &&
           position_is_sacrifice(root->position, best->move);
}

/* Giving marbles away goes on until the win is plain to see. The better chance is the calm move
 * whose refutation is longest, unless that is short too. */
static Candidate hardest_defence(const RootReporter *reporter) {
    Candidate best = reporter->root.candidates[0], calm = reporter->defence;
    if (!reporter_is_stalling(reporter) || !calm.move.kind ||
        calm.score < -score_of_win(LONG_REFUTATION))
        return best;
    calm.score = best.score;
    return calm;
}

void reporter_report(RootReporter *reporter) {
    const Root *root = &reporter->root;
    if (!root->candidate_count) return;
    reporter->best = hardest_defence(reporter);
    if (root->wanted > 1)
        report_several(reporter);
    else if (reporter->search->multipv == 1)
        report_best(reporter);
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

void reporter_report_partial(RootReporter *reporter) {
    Root *root = &reporter->root;
    Candidate *first = &root->candidates[0];
    if (!root->candidate_count || reporter->proven_claim) return;
    if (score_loses(first->score)) *first = first_not_refuted(root);
    if (move_equal(first->move, reporter->best.move) && !score_wins(first->score)) return;

    root->candidate_count = 1;
    reporter_report(reporter);
}

void reporter_report_anything(RootReporter *reporter) {
    reporter->best = first_not_refuted(&reporter->root);
    report_best(reporter);
}
