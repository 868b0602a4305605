#include "search/reporter.h"

#include "search/edge.h"
#include "search/pv.h"
#include "search/verify.h"
#include <stdlib.h>

/* With `whole`, a loss must hold for every first move, and its line may start with another than the
 * candidate's. The report's line stays as it is unless there is a proof. */
static void verify(Worker *worker, const Candidate *candidate, bool whole, Report *report) {
    const Search *search = worker->search;
    Line line;
    bool is_asked_for =
        search->limits.mate == NO_LIMIT ||
        (candidate->score > 0 && score_plies(candidate->score) <= search->limits.mate);
    int plies = is_asked_for ? verify_mate(worker, candidate, whole && !search->allowed_count,
                                           FULL_DEPTH, &line)
                             : 0;
    report->score = (candidate->score > 0 ? 1 : -1) * (plies ? score_of_win(plies) : UNPROVEN_MATE);
    if (plies) report->line = line;
}

static void send(Worker *worker, Report report, int rank, int depth) {
    /* The book's proof is not at hand to be verified. */
    Verdict verdict = worker->search->book.verdict;
    if (verdict && !score_is_mate(report.score))
        report.score = verdict == VERDICT_WIN ? UNPROVEN_MATE : -UNPROVEN_MATE;
    report.rank = rank;
    report.depth = depth;
    report.seldepth = max_int(worker->seldepth, report.line.length);
    counter_poll(&worker->counter);
    search_report(worker->search, &report);
}

int report_candidate(Worker *worker, const Candidate *candidate, int depth) {
    Report report = {.score = candidate->score, .line = {1, {candidate->move}}};
    if (score_is_mate(candidate->score)) verify(worker, candidate, true, &report);
    if (!score_is_mate(report.score))
        pv_extend(worker, &report.line, history_now(worker->search->history)->side,
                  plan_rest(&candidate->plan, 1));
    send(worker, report, 1, depth);
    return report.score;
}

Line principal_line(Worker *worker, const TreeNode *first) {
    Place place = edge_root(worker);
    for (const TreeNode *node = first; node;) {
        place = edge_play(worker, &place, node->move, &node->plan);
        if (place.is_over || !tree_best_children(node, &node, 1)) break;
    }
    Line line = worker->line;
    if (!place.is_over) pv_extend(worker, &line, place.owner, place.rest);
    return line;
}

static bool reuse_proof(const TreeReports *old, const Candidate *candidate, Report *report) {
    for (const Report *line = old->lines; line < old->lines + old->count; line++) {
        if (!score_is_mate(line->score) || !move_equal(line->line.moves[0], candidate->move))
            continue;
        *report = *line;
        return true;
    }
    return false;
}

/* Verifying can change a mate's length, and so the order of the lines. Estimates keep the tree's
 * order, and none is shown as better than one before it. */
static void sort_reports(Report *reports, int count) {
    for (int i = 1; i < count; i++) {
        Report report = reports[i];
        int at = i;
        if (abs(report.score) < UNPROVEN_MATE && !score_loses(reports[i - 1].score))
            report.score = min_int(report.score, reports[i - 1].score);
        for (; at > 0 && reports[at - 1].score < report.score; at--) reports[at] = reports[at - 1];
        reports[at] = report;
    }
}

/* The first line's loss speaks for the position, so it must hold for every move. */
static void verify_whole_loss(Worker *worker, Report *reports, int count, bool is_lost) {
    Report displaced = reports[0];
    reports[0].score = -UNPROVEN_MATE;
    if (!is_lost) return;
    verify(worker, &(Candidate){.move = displaced.line.moves[0], .score = -MATE_BOUND}, true,
           &reports[0]);
    for (int i = 1; i < count; i++)
        if (move_equal(reports[i].line.moves[0], reports[0].line.moves[0])) reports[i] = displaced;
    sort_reports(reports + 1, count - 1);
}

int report_tree(Worker *worker, TreeReports *reports, int depth) {
    Tree *tree = worker->search->tree;
    const TreeNode *best[MAX_MULTIPV];
    Candidate candidates[MAX_MULTIPV];
    TreeReports fresh;
    pthread_mutex_lock(&tree->lock);
    fresh.count = tree_best_children(tree->nodes, best, tree->lines);
    for (int i = 0; i < fresh.count; i++) {
        candidates[i] = (Candidate){best[i]->move, best[i]->plan, reported_score(worker, best[i])};
        fresh.lines[i] = (Report){.score = candidates[i].score,
                                  .is_drawn = best[i]->state == NODE_SOLVED && !best[i]->score,
                                  .line = principal_line(worker, best[i])};
    }
    bool is_solved = tree->nodes->state == NODE_SOLVED;
    pthread_mutex_unlock(&tree->lock);
    if (fresh.count < 1) return NO_SCORE;
    worker->next_run = plan_rest(&candidates[0].plan, 1);
    for (int i = 0; i < fresh.count; i++)
        if (score_is_mate(candidates[i].score) && (fresh.count > 1 || candidates[i].score > 0) &&
            !reuse_proof(reports, &candidates[i], &fresh.lines[i]))
            verify(worker, &candidates[i], false, &fresh.lines[i]);
    sort_reports(fresh.lines, fresh.count);
    if (score_loses(fresh.lines[0].score))
        verify_whole_loss(worker, fresh.lines, fresh.count, is_solved);
    reports->count = fresh.count;
    for (int i = 0; i < fresh.count; i++) {
        reports->lines[i] = fresh.lines[i];
        send(worker, reports->lines[i], i + 1, depth);
    }
    return reports->lines[0].score;
}
