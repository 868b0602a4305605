/* zertz suite: times engines on a file of forced wins. */
#include <inttypes.h>
#include <stdlib.h>

#include "bench/host/flags.h"
#include "bench/host/halt.h"
#include "bench/host/progress.h"
#include "bench/host/remote.h"
#include "bench/suite/results.h"
#include "cli/commands.h"

static const char COMMAND[] = "suite";
enum { DEFAULT_MATE_PLIES = 99, DEFAULT_MARGIN = 2 * MILLISECOND };

typedef struct {
    CommonOptions common;
    int64_t mate_plies;
    bool ordinary, each_position;
} Options;

static const char HELP[] =
    "Usage: zertz suite FILE --movetime MS [OPTION]...\n"
    "Times engines on forced wins. A row of FILE is an id, a board, a ZIP position and a group,\n"
    "with tabs between. It is solved when the engine reports a mate for the side to move.\n"
    "\n"
    "  --engine KEY=VALUE...  An engine; repeat it to compare (default: this program)\n"
    "  --each KEY=VALUE...    Keys for all engines\n"
    "  --movetime MS          The limit for each position; or --nodes N, or --depth N\n"
    "  --timemargin MS        How late a mate still counts (default: 2)\n"
    "  --mate PLIES           The N of `go mate N` (default: 99)\n"
    "  --ordinary             Send an ordinary `go`, not `go mate`\n"
    "  --variant NAME         standard or blitz (default: as each position implies)\n"
    "  --positions            Also list each position\n"
    "  --json                 Print the results as JSON\n";

static const struct option FLAGS[] = {
    HOST_FLAGS,
    {"mate", required_argument, NULL, 'm'},
    {"ordinary", no_argument, NULL, 'o'},
    {"positions", no_argument, NULL, 'p'},
    {0},
};

static int apply_flag(Options *options, int flag, int argc, char **argv) {
    switch (flag) {
    case 'm':
        return flag_integer(COMMAND, "--mate", optarg, 1, 999, &options->mate_plies) ? KEEP_GOING
                                                                                     : STATUS_USAGE;
    case 'o': options->ordinary = true; return KEEP_GOING;
    case 'p': options->each_position = true; return KEEP_GOING;
    default: return common_flag(&options->common, flag, argc, argv, HELP);
    }
}

static int read_options(Options *options, int argc, char **argv) {
    optind = 0;
    for (int flag; (flag = next_flag(argc, argv, FLAGS)) != FLAG_END;) {
        int status = apply_flag(options, flag, argc, argv);
        if (status != KEEP_GOING) return status;
    }
    Problem problem;
    Roster *roster = &options->common.roster;
    if (argc - optind != 1) return usage_error(COMMAND, "give one suite file");
    if (!roster->count) roster->count = 1;
    if (!roster_complete(roster, &problem)) return usage_error(COMMAND, "%s", problem.text);
    for (int i = 0; i < roster->count; i++)
        if (roster->engines[i].limits.clock)
            return usage_error(COMMAND, "a suite has no clock: give movetime, not tc");
    return KEEP_GOING;
}

static Fault try_puzzle(const Options *options, Remote *remote, const Puzzle *puzzle,
                        Attempt *attempt) {
    const EngineSpec *spec = remote->spec;
    char position[ZERTZ_POSITION_SIZE + 8], go[32] = "";
    snprintf(position, sizeof position, "fen %s", puzzle->zip);
    if (!options->ordinary) snprintf(go, sizeof go, "mate %" PRId64, options->mate_plies);
    Request request = {.position = position, .go = go, .stop_at_mate = true};
    if (spec->limits.movetime)
        request.allowed =
            spec->limits.movetime + (spec->has_margin ? spec->margin : DEFAULT_MARGIN);

    Answer answer = {0};
    Fault fault = remote_new_game(remote, puzzle->board, puzzle->variant);
    if (!fault) fault = remote_search(remote, &request, &answer);
    bool in_time = !request.allowed || answer.first_mate_after <= request.allowed;
    *attempt = (Attempt){.mate = in_time ? answer.shortest_mate : 0,
                         .time = answer.first_mate_after ? answer.first_mate_after : 1,
                         .fault = fault == FAULT_CRASH || fault == FAULT_HANG};
    return fault;
}

/* The engines take turns at each position, so that a change in the machine's load hits all. */
static bool try_all(const Options *options, Remote remotes[], Results *results, Problem *problem) {
    const Puzzles *puzzles = results->puzzles;
    int engines = options->common.roster.count;
    for (int i = 0; i < engines; i++) {
        remotes[i].spec = &options->common.roster.engines[i];
        if (remote_ends_run(&remotes[i], remote_introduce(&remotes[i], COMMAND), problem))
            return false;
    }
    for (; results->count < puzzles->count; results->count++) {
        progress_show("Position %d of %d", results->count + 1, puzzles->count);
        for (int i = 0; i < engines; i++) {
            Fault fault = try_puzzle(options, &remotes[i], &puzzles->items[results->count],
                                     &results->attempts[results->count][i]);
            if (remote_ends_run(&remotes[i], fault, problem)) return false;
        }
    }
    return true;
}

static bool run_suite(const Options *options, const Puzzles *puzzles, Problem *problem) {
    Results results = {.puzzles = puzzles, .roster = &options->common.roster};
    results.attempts = allocated(calloc((size_t)puzzles->count, sizeof *results.attempts));
    Remote remotes[MAX_ENGINES] = {0};
    halt_catch_signals();
    bool good = try_all(options, remotes, &results, problem);
    for (int i = 0; i < options->common.roster.count; i++) remote_quit(&remotes[i]);
    progress_clear();
    if (results.count && options->common.json) results_print_json(&results);
    if (results.count && !options->common.json) results_print(&results, options->each_position);
    free(results.attempts);
    return good;
}

int suite_main(int argc, char **argv) {
    Options options = {.mate_plies = DEFAULT_MATE_PLIES};
    int status = read_options(&options, argc, argv);
    if (status == KEEP_GOING) {
        Problem problem;
        Puzzles puzzles;
        bool good = puzzles_read(&puzzles, argv[optind], options.common.variant, &problem) &&
                    run_suite(&options, &puzzles, &problem);
        status = good ? STATUS_OK : command_failure(COMMAND, "%s", problem.text);
        puzzles_free(&puzzles);
    }
    roster_free(&options.common.roster);
    return status;
}
