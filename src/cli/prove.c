/* zertz prove: decides a position, and writes a certificate. */
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/game.h"
#include "base/memory.h"
#include "base/replace.h"
#include "cli/commands.h"
#include "os/os.h"
#include "prove/solver/checkpoint.h"
#include "prove/solver/estimate.h"
#include "prove/workflow.h"
#include "records/read.h"

static const char COMMAND[] = "prove";
enum { DEFAULT_JOBS = 500, MOST_JOBS = 100000, DEFAULT_JOB_SECONDS = 60, ESTIMATE_PROBES = 16 };

typedef struct {
    ProofJob job;
    AssumedRules rules;
    const char *fen, *moves, *out, *split;
    int64_t jobs;
    bool estimates;
} ProveOptions;

enum { MOST_MEBIBYTES = sizeof(size_t) > 4 ? 1 << 18 : 2048, MOST_SECONDS = 1000000000 };

const Flag PROOF_JOB_FLAGS[] = {
    {"time", "S", "Stop after S seconds (default: no limit)", read_real,
     .offset = offsetof(ProofJob, seconds), .most = MOST_SECONDS},
    {"nodes", "N", "Stop after N nodes; with one thread, a fresh run then repeats exactly",
     read_integer, .offset = offsetof(ProofJob, nodes), .least = 1, .most = INT64_MAX},
    {"threads", "N", "Search threads (default: one for each core)", read_integer,
     .offset = offsetof(ProofJob, threads), .least = 1, .most = MOST_PROVERS},
    {"memory", "MIB", "For all its tables together (default: 1024)", read_integer,
     .offset = offsetof(ProofJob, mebibytes), .least = LEAST_MEBIBYTES, .most = MOST_MEBIBYTES},
    {"save-every", "S", "Seconds between checkpoints (default: 60)", read_real,
     .offset = offsetof(ProofJob, save_every), .most = MOST_SECONDS},
    {"seed", "N", "For the random choices, which can change the time tenfold (default: 0)",
     read_integer, .offset = offsetof(ProofJob, seed), .most = INT64_MAX},
    {0},
};

static const Flag FLAGS[] = {
    {"out", "FILE", "Where the proof goes", read_text, .offset = offsetof(ProveOptions, out)},
    RULE_FLAGS(offsetof(ProveOptions, rules), "37 (the default), 48 or 61",
               "standard (the default) or blitz", "automatic (the default) or optional"),
    {"fen", "ZIP", "Start from this position", read_text, .offset = offsetof(ProveOptions, fen)},
    {"moves", "MOVES", "Play these moves first", read_text,
     .offset = offsetof(ProveOptions, moves)},
    {"estimate", NULL, "If it stays unknown, sample what a proof would cost", read_switch,
     .offset = offsetof(ProveOptions, estimates)},
    {"split", "DIR",
     "Merge the results in DIR, search, and write what is still open to DIR/Makeflow. Each job "
     "gets the same limits (default: --time 60)",
     read_text, .offset = offsetof(ProveOptions, split)},
    {"jobs", "N", "The most jobs in a workflow (default: 500)", read_integer,
     .offset = offsetof(ProveOptions, jobs), .least = 2, .most = MOST_JOBS},
    {0},
};

static int read_options(ProveOptions *options, int argc, char **argv) {
    Arguments arguments;
    int status = command_parse(&PROVE_COMMAND, argc, argv, options, &arguments);
    if (status != KEEP_GOING) return status;
    if (arguments.operand_count)
        return usage_error(COMMAND, "unexpected '%s'; put several moves within quotes",
                           arguments.operands[0]);
    if (!options->out) return usage_error(COMMAND, "--out FILE is needed");
    if (options->jobs && !options->split) return usage_error(COMMAND, "--jobs needs --split");
    if (!options->jobs) options->jobs = DEFAULT_JOBS;
    if (options->split && !options->job.nodes && options->job.seconds <= 0)
        options->job.seconds = DEFAULT_JOB_SECONDS;
    return KEEP_GOING;
}

static int set_up_game(ZertzGame *game, const ProveOptions *options) {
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

static void search(ProofJob *job) {
    Solver *solver = job->solver;
    int64_t refutations = 0;
    for (int i = 0; i < solver->threads; i++) solver->provers[i]->refutations = 0;
    job_start_clock(job);
    job_spend(job, INT64_MAX);
    for (int i = 0; i < solver->threads; i++) refutations += solver->provers[i]->refutations;
    printf("searched %" PRId64 " nodes (%" PRId64 " in all), refuted %" PRId64
           " defences, in %.2f s\n",
           solver->stopping.nodes - job->first_node, (int64_t)solver->stopping.nodes, refutations,
           (double)(os_microseconds() - job->started) / 1e6);
}

static void print_estimates(Solver *solver) {
    double win = estimate_cost(solver, TO_WIN, ESTIMATE_PROBES);
    double loss = estimate_cost(solver, TO_LOSE, ESTIMATE_PROBES);
    printf("estimated %.0e nodes for a win, %.0e for a loss\n", win, loss);
}

static bool leave_open(ProveOptions *options, Problem *problem) {
    Solver *solver = options->job.solver;
    if (solver_is_stuck(solver)) puts("neither player can force a win without a repetition");
    if (!checkpoint_save(solver, options->job.checkpoint, problem)) return false;
    if (options->estimates && !solver_is_stuck(solver)) print_estimates(solver);
    return true;
}

/* Jobs' results go only once all that they held is in the certificate or the checkpoint. */
static bool decide(ProveOptions *options, Certificate *certificate, Problem *problem) {
    ProofJob *job = &options->job;
    Workflow workflow = {options->split, job, certificate, .most_jobs = (int)options->jobs};
    if (!can_write(options->out, problem) || !job_begin(job, options->out, problem)) return false;
    solver_aim(job->solver, &certificate->history);
    if (options->split && !workflow_merge(&workflow, problem)) return false;
    search(job);
    if (options->split) workflow_plan(&workflow);
    bool good = job_certify(job, certificate, options->out, problem) &&
                (certificate->verdict != VERDICT_UNKNOWN || leave_open(options, problem)) &&
                (!options->split || workflow_write(&workflow, problem));
    if (good && certificate->verdict != VERDICT_UNKNOWN) unlink(job->checkpoint);
    free(workflow.jobs);
    return good;
}

static int prove_main(int argc, char **argv) {
    ProveOptions options = {.job = job_default(COMMAND)};
    int status = read_options(&options, argc, argv);
    if (status != KEEP_GOING) return status;
    ZertzGame *game = allocated(zertz_game_new());
    status = set_up_game(game, &options);
    Certificate certificate = certificate_about(&game->history, game->board);
    zertz_game_free(game);
    Problem problem;
    if (status == KEEP_GOING)
        status = decide(&options, &certificate, &problem)
                     ? STATUS_OK
                     : command_failure(COMMAND, "%s", problem.text);
    if (status == STATUS_OK) puts(VERDICT_NAMES[certificate.verdict]);
    certificate_free(&certificate);
    job_end(&options.job);
    return status;
}

const Command PROVE_COMMAND = {
    .name = COMMAND,
    .summary = "Decide a position, and write a certificate",
    .usages = {"--out FILE [OPTION]..."},
    .about = "Decides a position, and prints `win`, `loss` or `unknown` last, for the player to "
             "move. A proof goes to FILE, for `zertz verify`. Until there is one, the work is kept "
             "in FILE.checkpoint, and the same command goes on from there.",
    .flags = {FLAGS, PROOF_JOB_FLAGS},
    .run = prove_main,
};
