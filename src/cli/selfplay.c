/* zertz selfplay: writes positions to train the evaluation on. */
#include <inttypes.h>
#include <stdlib.h>

#include "bench/host/halt.h"
#include "bench/host/progress.h"
#include "cli/args.h"
#include "cli/commands.h"
#include "selfplay/journal.h"
#include "selfplay/lesson.h"

#define COMMAND "selfplay"

enum { HASH = 4 };

static const char HELP[] =
    "Usage: zertz selfplay --out FILE [OPTION]...\n"
    "Plays the engine against itself, on all boards and in both variants, and writes training\n"
    "positions. The same command carries on after an interruption, or with more --games.\n"
    "\n"
    "  --out FILE    Where the positions go\n"
    "  --games N     Over all shards (default: 1000)\n"
    "  --nodes N     For each search (default: 4000)\n"
    "  --seed N      (default: 1)\n"
    "  --shard K/N   Play every Nth game, from the Kth on\n"
    "  --eval FILE   A network (default: the built-in one), or none for the hand-written terms\n"
    "  --help, --version\n";

typedef struct {
    const char *out, *network;
    int64_t games, nodes, seed, shard, shards;
} Options;

static bool apply_flag(Options *options, int flag) {
    switch (flag) {
    case 'o': options->out = optarg; return true;
    case 'e': options->network = optarg; return true;
    case 'g': return flag_integer(COMMAND, "--games", optarg, 1, INT32_MAX, &options->games);
    case 'n': return flag_integer(COMMAND, "--nodes", optarg, 1, INT32_MAX, &options->nodes);
    case 's': return flag_integer(COMMAND, "--seed", optarg, 0, INT64_MAX, &options->seed);
    case 'k': return flag_shard(COMMAND, optarg, &options->shard, &options->shards);
    default: return false;
    }
}

static int read_options(Options *options, int argc, char **argv) {
    static const struct option FLAGS[] = {COMMON_FLAGS,
                                          {"out", required_argument, NULL, 'o'},
                                          {"eval", required_argument, NULL, 'e'},
                                          {"games", required_argument, NULL, 'g'},
                                          {"nodes", required_argument, NULL, 'n'},
                                          {"seed", required_argument, NULL, 's'},
                                          {"shard", required_argument, NULL, 'k'},
                                          {0}};
    optind = 0;
    for (int flag; (flag = next_flag(argc, argv, FLAGS)) != FLAG_END;) {
        if (flag == FLAG_HELP) return fputs(HELP, stdout), STATUS_OK;
        if (flag == FLAG_VERSION) return print_version();
        if (!apply_flag(options, flag)) return STATUS_USAGE;
    }
    if (optind < argc) return usage_error(COMMAND, "unexpected argument '%s'", argv[optind]);
    return options->out ? KEEP_GOING : usage_error(COMMAND, "give a file with --out");
}

static bool play_games(const Options *options, const School *school, Journal *journal,
                       Problem *problem) {
    int64_t number = options->shard + journal->games * options->shards, games = 0, positions = 0;
    bool written = true;
    for (; written && number <= options->games && !halt_requested(); number += options->shards) {
        progress_show("Game %" PRId64 " of %" PRId64, number, options->games);
        positions += lesson_play(school, number, journal->logbook.entry);
        written = journal_end_game(journal, problem);
        games++;
    }
    progress_clear();
    if (!written) return false;
    printf("Added %" PRId64 " games with %" PRId64 " positions.\n", games, positions);
    return number > options->games || problem_set(problem, "interrupted; run it again to carry on");
}

static bool run(const Options *options, const School *school, Problem *problem) {
    if (!school->engine || !school->game || !school->limits)
        return problem_set(problem, "out of memory");
    if (!zertz_engine_set(school->engine, ZERTZ_OPTION_HASH, HASH) ||
        !zertz_engine_set_evaluation(school->engine, options->network))
        return problem_set(problem, "%s", zertz_engine_error(school->engine));
    zertz_limits_set(school->limits, ZERTZ_LIMIT_NODES, (double)options->nodes);
    char heading[160];
    snprintf(heading, sizeof heading,
             "# zertz selfplay 1 seed %" PRId64 " nodes %" PRId64 " shard %" PRId64 "/%" PRId64
             "\n",
             options->seed, options->nodes, options->shard, options->shards);
    Journal journal;
    halt_catch_signals();
    bool good = journal_open(&journal, options->out, heading, problem) &&
                play_games(options, school, &journal, problem);
    journal_close(&journal);
    return good;
}

int selfplay_main(int argc, char **argv) {
    Options options = {.games = 1000, .nodes = 4000, .seed = 1, .shard = 1, .shards = 1};
    int status = read_options(&options, argc, argv);
    if (status != KEEP_GOING) return status;
    School school = {zertz_engine_new(), zertz_game_new(), zertz_limits_new(),
                     (uint64_t)options.seed};
    Problem problem;
    status =
        run(&options, &school, &problem) ? STATUS_OK : command_failure(COMMAND, "%s", problem.text);
    zertz_limits_free(school.limits);
    zertz_game_free(school.game);
    zertz_engine_free(school.engine);
    return status;
}
