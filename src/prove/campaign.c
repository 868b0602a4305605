#include "prove/campaign.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "notation/game_rules.h"
#include "prove/book_lines.h"
#include "prove/solver/checkpoint.h"
#include "prove/solver/estimate.h"

enum { FIRST_NODES = 1 << 19, PROBES = 16, REPLIES_SAMPLED = 100 };

static bool load_table(Campaign *campaign, Problem *problem) {
    if (access(campaign->table, F_OK) && errno == ENOENT) {
        campaign->openings = openings_new();
        return true;
    }
    TextFile file;
    bool good = textfile_read(&file, campaign->table, problem) &&
                openings_read(&campaign->openings, &file, problem);
    textfile_free(&file);
    return good;
}

static bool has_variant(const Campaign *campaign, const Opening *row) {
    return !campaign->variant ||
           !strcmp(campaign->variant, game_rule_name(RULE_VARIANT, row->variant));
}

static Certificate certificate_of(const Opening *row) {
    Turn turns[] = {{.position = position_start(BOARD_37, row->variant)}, opening_turn(row)};
    return certificate_about(&(History){turns, 2, 2}, BOARD_37);
}

/* Marks the rows that the flags ask for. Each of --moves must name one. */
static bool choose_rows(const Campaign *campaign, bool *chosen, Problem *problem) {
    const Openings *openings = &campaign->openings;
    for (int i = 0; i < openings->count && !campaign->moves; i++)
        chosen[i] = has_variant(campaign, &openings->rows[i]);
    char *words = allocated(strdup(campaign->moves ? campaign->moves : "")), *rest = words;
    bool found = true;
    for (text_tidy(words); found && *rest;) {
        const char *word = text_next_word(&rest);
        found = false;
        for (int i = 0; i < openings->count; i++)
            if (!strcasecmp(word, openings->rows[i].move) &&
                has_variant(campaign, &openings->rows[i]))
                found = chosen[i] = true;
        if (!found) problem_set(problem, "no row has the move '%s'", text_excerpt(word).text);
    }
    free(words);
    return found;
}

/* The verdict comes from the file, as `zertz verify` would give it. */
static bool enter_result(Opening *row, const char *path, Problem *problem) {
    Certificate certificate;
    uint64_t positions;
    bool proven = certificate_verify(&certificate, path, &positions, problem);
    if (proven) {
        bool beaten = certificate.verdict == VERDICT_WIN;
        row->verdict = beaten ? VERDICT_LOSS : VERDICT_WIN;
        row->estimate = (double)(row->unrefuted = UNSAMPLED);
        free(row->lines);
        row->lines = beaten ? winning_lines(&certificate) : NULL;
        printf("%s %s %s\n", game_rule_name(RULE_VARIANT, row->variant), row->move,
               OPENING_RESULTS[row->verdict]);
        fflush(stdout);
    }
    certificate_free(&certificate);
    return proven;
}

static bool work_on(Campaign *campaign, Opening *row, Problem *problem) {
    ProofJob *job = &campaign->job;
    Certificate certificate = certificate_of(row);
    char *path = formatted("%s/%s-%s.proof", campaign->folder,
                           game_rule_name(RULE_VARIANT, row->variant), row->move);
    int64_t before = job->solver->stopping.nodes;
    solver_aim(job->solver, &certificate.history);
    job_spend(job, row->nodes > FIRST_NODES ? row->nodes : FIRST_NODES);
    row->nodes += job->solver->stopping.nodes - before;
    bool good = job_certify(job, &certificate, path, problem) &&
                (certificate.verdict == VERDICT_UNKNOWN || enter_result(row, path, problem));
    certificate_free(&certificate);
    free(path);
    return good;
}

/* The cheaper of the two aims, and never less than what has failed already. */
static void sample(Campaign *campaign, Opening *row) {
    Solver *solver = campaign->job.solver;
    Certificate certificate = certificate_of(row);
    solver_aim(solver, &certificate.history);
    row->unrefuted = estimate_unrefuted(solver, REPLIES_SAMPLED);
    double win = estimate_cost(solver, TO_WIN, PROBES);
    double cheaper = fmin(win, estimate_cost(solver, TO_LOSE, PROBES));
    row->estimate = isinf(cheaper) ? UNSAMPLED : fmax(cheaper, (double)row->nodes);
    certificate_free(&certificate);
}

static bool differ_in_colour_alone(const Opening *a, const Opening *b) {
    return a->variant == b->variant && !strcmp(a->move + 1, b->move + 1);
}

/* The open row with the fewest nodes so far, or -1. The other colours of a row just decided go
 * first, since its proofs are still in the table and often decide them too. */
static int next_row(const Openings *openings, const bool *chosen, int last) {
    const Opening *rows = openings->rows;
    bool decided = last >= 0 && rows[last].verdict != VERDICT_UNKNOWN;
    int next = -1;
    for (int i = 0; i < openings->count; i++) {
        if (!chosen[i] || rows[i].verdict != VERDICT_UNKNOWN) continue;
        if (decided && differ_in_colour_alone(&rows[i], &rows[last])) return i;
        if (next < 0 || rows[i].nodes < rows[next].nodes) next = i;
    }
    return next;
}

static bool work_through(Campaign *campaign, bool *chosen, Problem *problem) {
    Openings *openings = &campaign->openings;
    ProofJob *job = &campaign->job;
    job_start_clock(job);
    for (int next = -1; !job_is_spent(job) && (next = next_row(openings, chosen, next)) >= 0;) {
        if (campaign->estimates)
            sample(campaign, &openings->rows[next]);
        else if (!work_on(campaign, &openings->rows[next], problem))
            return false;
        chosen[next] = !campaign->estimates && !solver_is_stuck(job->solver);
        if (!openings_write(openings, campaign->table, problem)) return false;
    }
    return checkpoint_save(job->solver, job->checkpoint, problem);
}

static void print_totals(const Openings *openings) {
    int counts[BLITZ + 1][VERDICTS] = {{0}};
    for (int i = 0; i < openings->count; i++)
        counts[openings->rows[i].variant][openings->rows[i].verdict]++;
    for (int variant = STANDARD; variant <= BLITZ; variant++)
        printf("%s: %d won, %d lost, %d open\n", game_rule_name(RULE_VARIANT, variant),
               counts[variant][VERDICT_WIN], counts[variant][VERDICT_LOSS],
               counts[variant][VERDICT_UNKNOWN]);
}

bool campaign_run(Campaign *campaign, Problem *problem) {
    if (!load_table(campaign, problem)) {
        openings_free(&campaign->openings);
        return false;
    }
    bool *chosen = allocated(calloc((size_t)campaign->openings.count + 1, sizeof *chosen));
    char *stem = formatted("%s/openings", campaign->folder);
    bool good = choose_rows(campaign, chosen, problem) &&
                (!mkdir(campaign->folder, ACCESSPERMS) || errno == EEXIST ||
                 problem_set(problem, "cannot make %s: %s", campaign->folder, strerror(errno))) &&
                openings_write(&campaign->openings, campaign->table, problem) &&
                job_begin(&campaign->job, stem, problem) && work_through(campaign, chosen, problem);
    if (good) print_totals(&campaign->openings);
    free(stem);
    free(chosen);
    openings_free(&campaign->openings);
    return good;
}
