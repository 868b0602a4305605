/* zertz suite: times engines on a file of forced wins. */
#include <stdlib.h>

#include "base/interrupt.h"
#include "base/json.h"
#include "bench/suite/results.h"
#include "cli/commands.h"
#include "cli/engine_flags.h"

static const char COMMAND[] = "suite";
enum { DEFAULT_MATE_PLIES = 99 };

typedef struct {
    Roster roster;
    const char *variant; /* NULL if none was chosen */
    int64_t mate_plies;
    bool ordinary, each_position, json;
} SuiteOptions;

static const Flag FLAGS[] = {
    {"timemargin", "MS", "How late a mate still counts (default: 2)", read_engine_key,
     .offset = offsetof(SuiteOptions, roster.each)},
    {"mate", "PLIES", "The N of `go mate N` (default: 99)", read_integer,
     .offset = offsetof(SuiteOptions, mate_plies), .least = 1, .most = 999},
    {"ordinary", NULL, "Send an ordinary `go`, not `go mate`", read_switch,
     .offset = offsetof(SuiteOptions, ordinary)},
    {"variant", "NAME", "standard or blitz (default: as each position implies)", read_rule,
     .offset = offsetof(SuiteOptions, variant), .least = RULE_VARIANT, .choices = "standard blitz"},
    {"positions", NULL, "Also list each position", read_switch,
     .offset = offsetof(SuiteOptions, each_position)},
    {"json", NULL, "Print the results as JSON", read_switch,
     .offset = offsetof(SuiteOptions, json)},
    {0},
};

static int read_options(SuiteOptions *options, Arguments *arguments, int argc, char **argv) {
    int status = command_parse(&SUITE_COMMAND, argc, argv, options, arguments);
    if (status != KEEP_GOING) return status;
    Problem problem;
    Roster *roster = &options->roster;
    if (options->json && !json_available(&problem))
        return command_failure(COMMAND, "%s", problem.text);
    if (arguments->operand_count != 1) return usage_error(COMMAND, "give one suite file");
    if (!roster->count) roster->count = 1;
    if (!roster_complete(roster, &problem)) return usage_error(COMMAND, "%s", problem.text);
    for (int i = 0; i < roster->count; i++)
        if (roster->engines[i].limits.clock)
            return usage_error(COMMAND, "a suite has no clock: give movetime, not tc");
    return KEEP_GOING;
}

static bool run_suite(const SuiteOptions *options, const Puzzles *puzzles, Problem *problem) {
    SuiteResults results = {.puzzles = puzzles, .roster = &options->roster};
    interrupt_catch();
    bool good = suite_run(&results, options->ordinary ? 0 : options->mate_plies, problem);
#ifdef HAVE_CJSON
    if (results.count && options->json) suite_print_json(&results);
#endif
    if (results.count && !options->json) suite_print(&results, options->each_position);
    free(results.attempts);
    return good;
}

static int suite_main(int argc, char **argv) {
    SuiteOptions options = {.mate_plies = DEFAULT_MATE_PLIES};
    Arguments arguments;
    int status = read_options(&options, &arguments, argc, argv);
    if (status == KEEP_GOING) {
        Problem problem;
        Puzzles puzzles;
        bool good = puzzles_read(&puzzles, arguments.operands[0], options.variant, &problem) &&
                    run_suite(&options, &puzzles, &problem);
        status = good ? STATUS_OK : command_failure(COMMAND, "%s", problem.text);
        puzzles_free(&puzzles);
    }
    roster_free(&options.roster);
    return status;
}

const Command SUITE_COMMAND = {
    .name = COMMAND,
    .summary = "Time engines on a file of forced wins",
    .usages = {"FILE --movetime MS [OPTION]..."},
    .about = "Times engines on forced wins; by default, this program. A row of FILE is an id, a "
             "board, a ZIP position and a group, with tabs between. It is solved when the engine "
             "reports a mate for the side to move.",
    .flags = {ENGINE_FLAGS, FLAGS},
    .heading = "Engine keys:",
    .rows = ENGINE_KEYS,
    .takes_files = true,
    .run = suite_main,
};
