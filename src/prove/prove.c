/* zertz prove: decides a position, and writes a certificate. */
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/inputs.h"
#include "os/os.h"
#include "prove/solver/checkpoint.h"
#include "prove/solver/estimate.h"
#include "prove/workflow.h"
#include "records/replace.h"

static const char COMMAND[] = "prove";
enum { DEFAULT_JOBS = 500, MOST_JOBS = 100000, DEFAULT_JOB_SECONDS = 60, ESTIMATE_PROBES = 16 };

typedef struct {
    Effort effort;
    AssumedRules rules;
    const char *fen, *moves, *out, *split;
    int64_t jobs;
    bool estimates;
} Options;

static const char HELP[] =
    "Usage: zertz prove --out FILE [OPTION]...\n"
    "Decides a position, and prints `win`, `loss` or `unknown` last, for the player to move.\n"
    "A proof goes to FILE, for `zertz verify`. Until there is one, the work is kept in\n"
    "FILE.checkpoint, and the same command goes on from there.\n"
    "\n"
    "  --board N         37 (the default), 48 or 61\n"
    "  --variant NAME    standard (the default) or blitz\n"
    "  --isolation RULE  automatic (the default) or optional\n"
    "  --fen ZIP         Start from this position\n"
    "  --moves MOVES     Play these moves first\n"
    "  --estimate        If it stays unknown, sample what a proof would cost\n"
    "  --split DIR       Merge the results in DIR, search, and write what is still open to\n"
    "                    DIR/Makeflow. Each job gets the same limits (default: --time 60)\n"
    "  --jobs N          The most jobs in a workflow (default: 500)\n";

static const struct option FLAGS[] = {
    EFFORT_FLAGS,
    {"board", required_argument, NULL, ZERTZ_RULE_BOARD},
    {"variant", required_argument, NULL, ZERTZ_RULE_VARIANT},
    {"isolation", required_argument, NULL, ZERTZ_RULE_ISOLATION},
    {"fen", required_argument, NULL, 'f'},
    {"moves", required_argument, NULL, 'm'},
    {"out", required_argument, NULL, 'o'},
    {"estimate", no_argument, NULL, 'e'},
    {"split", required_argument, NULL, 's'},
    {"jobs", required_argument, NULL, 'j'},
    {0},
};

static int apply_flag(Options *options, int flag) {
    bool good = true;
    switch (flag) {
    case ZERTZ_RULE_BOARD:
    case ZERTZ_RULE_VARIANT:
    case ZERTZ_RULE_ISOLATION:
        good = flag_rule(COMMAND, (ZertzRule)flag, optarg, &options->rules);
        break;
    case 'f': options->fen = optarg; break;
    case 'm': options->moves = optarg; break;
    case 'o': options->out = optarg; break;
    case 'e': options->estimates = true; break;
    case 's': options->split = optarg; break;
    case 'j': good = flag_integer(COMMAND, "--jobs", optarg, 2, MOST_JOBS, &options->jobs); break;
    default: return effort_flag(&options->effort, flag, HELP);
    }
    return good ? KEEP_GOING : STATUS_USAGE;
}

static int read_options(Options *options, int argc, char **argv) {
    optind = 0;
    for (int flag; (flag = next_flag(argc, argv, FLAGS)) != FLAG_END;) {
        int status = apply_flag(options, flag);
        if (status != KEEP_GOING) return status;
    }
    if (optind < argc)
        return usage_error(COMMAND, "unexpected '%s'; put several moves within quotes",
                           argv[optind]);
    if (!options->out) return usage_error(COMMAND, "--out FILE is needed");
    if (options->jobs && !options->split) return usage_error(COMMAND, "--jobs needs --split");
    if (!options->jobs) options->jobs = DEFAULT_JOBS;
    if (options->split && !options->effort.nodes && options->effort.seconds <= 0)
        options->effort.seconds = DEFAULT_JOB_SECONDS;
    return KEEP_GOING;
}

static int set_up_game(ZertzGame *game, const Options *options) {
    const char *rules[] = {options->rules.board, options->rules.variant, options->rules.isolation};
    for (int rule = 0; rule <= ZERTZ_RULE_ISOLATION; rule++)
        if (rules[rule]) zertz_game_set_rule(game, (ZertzRule)rule, rules[rule]);
    if ((options->fen && !zertz_game_set_position(game, options->fen)) ||
        (options->moves && !zertz_game_play(game, options->moves)))
        return usage_error(COMMAND, "%s", zertz_game_error(game));
    if (zertz_game_result(game) != ZERTZ_ONGOING)
        return usage_error(COMMAND, "the game is over, so there is nothing to prove");
    return KEEP_GOING;
}

/* Better to learn it now than after hours. */
static bool can_write(const char *path, Problem *problem) {
    Replacement file;
    if (!replacement_begin(&file, path, problem)) return false;
    replacement_abandon(&file);
    return true;
}

static int64_t solver_refutations(const Solver *solver) {
    int64_t total = 0;
    for (int i = 0; i < solver->threads; i++) total += solver->provers[i].refutations;
    return total;
}

static void search(Effort *effort) {
    Solver *solver = effort->solver;
    int64_t refutations = -solver_refutations(solver);
    effort_start_clock(effort);
    effort_spend(effort, INT64_MAX);
    refutations += solver_refutations(solver);
    printf("searched %" PRId64 " nodes (%" PRId64 " in all), refuted %" PRId64
           " defences, in %.2f s\n",
           solver->brake.nodes - effort->first_node, (int64_t)solver->brake.nodes, refutations,
           (double)(os_microseconds() - effort->started) / 1e6);
}

static void print_estimates(Solver *solver) {
    double win = estimate_cost(solver, TO_WIN, ESTIMATE_PROBES);
    double loss = estimate_cost(solver, TO_LOSE, ESTIMATE_PROBES);
    printf("estimated %.0e nodes for a win, %.0e for a loss\n", win, loss);
}

static bool leave_open(Options *options, Problem *problem) {
    Solver *solver = options->effort.solver;
    if (solver_is_stuck(solver)) puts("neither player can force a win without a repetition");
    if (!checkpoint_save(solver, options->effort.checkpoint, problem)) return false;
    if (options->estimates && !solver_is_stuck(solver)) print_estimates(solver);
    return true;
}

/* Jobs' results go only once all that they held is in the certificate or the checkpoint. */
static bool decide(Options *options, Certificate *certificate, Problem *problem) {
    Effort *effort = &options->effort;
    Workflow workflow = {options->split, effort, certificate->game,
                         .most_jobs = (int)options->jobs};
    if (!can_write(options->out, problem) || !effort_begin(effort, options->out, problem))
        return false;
    solver_aim(effort->solver, certificate->game);
    if (options->split && !workflow_merge(&workflow, problem)) return false;
    search(effort);
    if (options->split) workflow_plan(&workflow);
    bool good = effort_certify(effort, certificate, options->out, problem) &&
                (certificate->verdict != VERDICT_UNKNOWN || leave_open(options, problem)) &&
                (!options->split || workflow_write(&workflow, problem));
    if (good && certificate->verdict != VERDICT_UNKNOWN) unlink(effort->checkpoint);
    free(workflow.jobs);
    return good;
}

int prove_main(int argc, char **argv) {
    Options options = {.effort = effort_default(COMMAND)};
    int status = read_options(&options, argc, argv);
    if (status != KEEP_GOING) return status;
    Certificate certificate = {.game = allocated(zertz_game_new())};
    Problem problem;
    status = set_up_game(certificate.game, &options);
    if (status == KEEP_GOING)
        status = decide(&options, &certificate, &problem)
                     ? STATUS_OK
                     : command_failure(COMMAND, "%s", problem.text);
    if (status == STATUS_OK) puts(VERDICT_NAMES[certificate.verdict]);
    certificate_free(&certificate);
    effort_end(&options.effort);
    return status;
}
