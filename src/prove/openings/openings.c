/* zertz openings: works on the open first moves in a table, and writes down what is proven. */
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/inputs.h"
#include "prove/effort.h"
#include "prove/openings/lines.h"
#include "prove/openings/table.h"
#include "prove/solver/checkpoint.h"
#include "prove/solver/estimate.h"

static const char COMMAND[] = "openings";
enum { FIRST_NODES = 1 << 19, PROBES = 16, REPLIES_SAMPLED = 100 };

typedef struct {
    Effort effort;
    AssumedRules rules;
    const char *table, *folder, *moves;
    bool estimates;
    Openings openings;
} Campaign;

static const char HELP[] =
    "Usage: zertz openings TABLE --proofs DIR [OPTION]...\n"
    "Works on the first moves on 37 rings that TABLE lists as open: the one that has had the "
    "least\n"
    "work gets as much again. A result is entered once its certificate in DIR has been verified.\n"
    "TABLE is made if it is missing. Stop at any time; the same command goes on.\n"
    "\n"
    "  --variant NAME    Only standard, or only blitz\n"
    "  --moves MOVES     Only these rows\n"
    "  --estimate        Sample what each open row would cost, and prove nothing\n";

static const struct option FLAGS[] = {
    EFFORT_FLAGS,
    {"proofs", required_argument, NULL, 'p'},
    {"variant", required_argument, NULL, 'v'},
    {"moves", required_argument, NULL, 'm'},
    {"estimate", no_argument, NULL, 'e'},
    {0},
};

static int apply_flag(Campaign *campaign, int flag) {
    switch (flag) {
    case 'p': campaign->folder = optarg; return KEEP_GOING;
    case 'm': campaign->moves = optarg; return KEEP_GOING;
    case 'e': campaign->estimates = true; return KEEP_GOING;
    case 'v':
        return flag_rule(COMMAND, ZERTZ_RULE_VARIANT, optarg, &campaign->rules) ? KEEP_GOING
                                                                                : STATUS_USAGE;
    default: return effort_flag(&campaign->effort, flag, HELP);
    }
}

static int read_options(Campaign *campaign, int argc, char **argv) {
    optind = 0;
    for (int flag; (flag = next_flag(argc, argv, FLAGS)) != FLAG_END;) {
        int status = apply_flag(campaign, flag);
        if (status != KEEP_GOING) return status;
    }
    if (optind != argc - 1) return usage_error(COMMAND, "give exactly one TABLE");
    campaign->table = argv[optind];
    return *campaign->folder ? KEEP_GOING : usage_error(COMMAND, "--proofs DIR is needed");
}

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
    if (!campaign->rules.variant) return true;
    ZertzGame *game = allocated(zertz_game_new());
    zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, campaign->rules.variant);
    bool same = history_now(&game->history)->variant == row->variant;
    zertz_game_free(game);
    return same;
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
        printf("%s %s %s\n", OPENING_VARIANTS[row->variant], row->move,
               OPENING_RESULTS[row->verdict]);
        fflush(stdout);
    }
    certificate_free(&certificate);
    return proven;
}

static bool work_on(Campaign *campaign, Opening *row, Problem *problem) {
    Effort *effort = &campaign->effort;
    Certificate certificate = {.game = opening_game(row)};
    char *path =
        formatted("%s/%s-%s.proof", campaign->folder, OPENING_VARIANTS[row->variant], row->move);
    int64_t before = effort->solver->brake.nodes;
    solver_aim(effort->solver, certificate.game);
    effort_spend(effort, row->nodes > FIRST_NODES ? row->nodes : FIRST_NODES);
    row->nodes += effort->solver->brake.nodes - before;
    bool good = effort_certify(effort, &certificate, path, problem) &&
                (certificate.verdict == VERDICT_UNKNOWN || enter_result(row, path, problem));
    certificate_free(&certificate);
    free(path);
    return good;
}

/* The cheaper of the two aims, and never less than what has failed already. */
static void sample(Campaign *campaign, Opening *row) {
    Solver *solver = campaign->effort.solver;
    ZertzGame *game = opening_game(row);
    solver_aim(solver, game);
    row->unrefuted = estimate_unrefuted(solver, REPLIES_SAMPLED);
    double win = estimate_cost(solver, TO_WIN, PROBES);
    double cheaper = fmin(win, estimate_cost(solver, TO_LOSE, PROBES));
    row->estimate = isinf(cheaper) ? UNSAMPLED : fmax(cheaper, (double)row->nodes);
    zertz_game_free(game);
}

static bool differ_in_colour_alone(const Opening *a, const Opening *b) {
    return a->variant == b->variant && !strcmp(a->move + 1, b->move + 1);
}

/* The open row that has had the least work, or -1. But what has just decided a row often decides
 * its other colours, while the solver still remembers it. */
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
    Effort *effort = &campaign->effort;
    effort_start_clock(effort);
    for (int next = -1;
         !effort_is_spent(effort) && (next = next_row(openings, chosen, next)) >= 0;) {
        if (campaign->estimates)
            sample(campaign, &openings->rows[next]);
        else if (!work_on(campaign, &openings->rows[next], problem))
            return false;
        chosen[next] = !campaign->estimates && !solver_is_stuck(effort->solver);
        if (!openings_write(openings, campaign->table, problem)) return false;
    }
    return checkpoint_save(effort->solver, effort->checkpoint, problem);
}

static void print_totals(const Openings *openings) {
    int counts[BLITZ + 1][VERDICTS] = {{0}};
    for (int i = 0; i < openings->count; i++)
        counts[openings->rows[i].variant][openings->rows[i].verdict]++;
    for (int variant = STANDARD; variant <= BLITZ; variant++)
        printf("%s: %d won, %d lost, %d open\n", OPENING_VARIANTS[variant],
               counts[variant][VERDICT_WIN], counts[variant][VERDICT_LOSS],
               counts[variant][VERDICT_UNKNOWN]);
}

static bool carry_on(Campaign *campaign, Problem *problem) {
    if (!load_table(campaign, problem)) return false;
    bool *chosen = allocated(calloc((size_t)campaign->openings.count + 1, sizeof *chosen));
    char *stem = formatted("%s/openings", campaign->folder);
    bool good = choose_rows(campaign, chosen, problem) &&
                (!mkdir(campaign->folder, ACCESSPERMS) || errno == EEXIST ||
                 problem_set(problem, "cannot make %s: %s", campaign->folder, strerror(errno))) &&
                openings_write(&campaign->openings, campaign->table, problem) &&
                effort_begin(&campaign->effort, stem, problem) &&
                work_through(campaign, chosen, problem);
    if (good) print_totals(&campaign->openings);
    free(stem);
    free(chosen);
    return good;
}

int openings_main(int argc, char **argv) {
    Campaign campaign = {.effort = effort_default(COMMAND), .table = "", .folder = ""};
    Problem problem;
    int status = read_options(&campaign, argc, argv);
    if (status != KEEP_GOING) return status;
    status =
        carry_on(&campaign, &problem) ? STATUS_OK : command_failure(COMMAND, "%s", problem.text);
    openings_free(&campaign.openings);
    effort_end(&campaign.effort);
    return status;
}
