/* zertz library: the flags of its actions, whose work is in library/. */
#include <string.h>
#include <strings.h>

#include "cli/commands.h"
#include "cli/library/actions.h"
#include "cli/study.h"

static const char COMMAND[] = "library";
enum { MOST_GAMES = 1000000000, MOST_THREADS = 1024 };

#define AT(field) .offset = offsetof(LibraryOptions, field)

static bool read_side(const Flag *flag, const char *const *words, void *target, Problem *problem) {
    const char *word = words[0];
    int *side = target;
    *side = !strcasecmp(word, "first") || !strcmp(word, "1")    ? 1
            : !strcasecmp(word, "second") || !strcmp(word, "2") ? 2
                                                                : 0;
    return *side || problem_set(problem, "--%s takes first or second, not '%s'", flag->name, word);
}

static const Flag SHARED_FLAGS[] = {
    {"db", "FILE", "The library (default: $XDG_DATA_HOME/zertz/library.db)", read_text, AT(db)},
    {0},
};

static const Flag IMPORT_FLAGS[] = {
    RULE_FLAGS(offsetof(LibraryOptions, rules),
               "37, 48 or 61, for a list whose moves fit more than one",
               "standard or blitz, for games that do not say", "automatic or optional, likewise"),
    {0},
};

// clang-format off
#define FILTER_FLAGS                                                                               \
    {"player", "NAME", "Games of this player, in any letter case", read_text, AT(filter.player)},  \
    {"opponent", "NAME", "Games against this player", read_text, AT(filter.opponent)},             \
    {"side", "SIDE", "Games in which the player was first, or second", read_side, AT(filter.side), \
     .choices = "first second"},                                                                   \
    {"result", "RESULT", "1-0, 0-1, draw, * for none, or the player's win or loss", read_text,     \
     AT(filter.result), .choices = "1-0 0-1 draw win loss"},                                       \
    {"since", "DATE", "From this year, month or day on, such as 2024-03", read_text, AT(since)},   \
    {"until", "DATE", "Up to and including this one", read_text, AT(until)}
// clang-format on

static const Flag FIND_FLAGS[] = {
    FILTER_FLAGS,
    {"moves", "MOVES", "Games that reached the position after these moves", read_text, AT(moves)},
    {"fen", "ZIP", "Games that reached this position; any --moves follow it", read_text, AT(fen)},
    RULE_FLAGS(offsetof(LibraryOptions, rules), "Games on 37, 48 or 61 rings",
               "standard or blitz, for the position", "automatic or optional, likewise"),
    {"game", "N", "The game with this number in the list", read_integer, AT(filter.id), .least = 1,
     .most = MOST_GAMES},
    {"limit", "N", "The latest N, or with 0 all (default: 50 in a list, and all with --to)",
     read_integer, AT(limit), .most = MOST_GAMES},
    {"to", "FORMAT", "Write the games as `zertz convert` does, in place of a list", read_text,
     AT(to), .choices = "moves zen sgf zip json"},
    {"out", "FILE", "Write them to FILE, which is replaced atomically", read_output, AT(out)},
    {0},
};

static const Flag EXPLORE_FLAGS[] = {
    {"moves", "MOVES", "The position after these moves", read_text, AT(moves)},
    {"fen", "ZIP", "This position; any --moves follow it", read_text, AT(fen)},
    RULE_FLAGS(offsetof(LibraryOptions, rules), "37 (default), 48 or 61",
               "standard (default) or blitz", "automatic (default) or optional"),
    {"player", "NAME", "Only the moves that this player made", read_text, AT(filter.player)},
    {"side", "SIDE",
     "With --player: the games in which they were first, or second, whoever is to "
     "move",
     read_side, AT(filter.side), .choices = "first second"},
    {"json", NULL, "Print JSON", read_switch, AT(json)},
    {0},
};

static const Flag REPORT_FLAGS[] = {
    FILTER_FLAGS,
    {"board", "RINGS", "Games on 37, 48 or 61 rings", read_rule, AT(rules.board),
     .least = RULE_BOARD, .choices = "37 48 61"},
    {"limit", "N", "Only the latest N games", read_integer, AT(limit), .most = MOST_GAMES},
    {"to", "FORMAT", "text or html (default: as --out ends, or text)", read_text, AT(to),
     .choices = "text html"},
    {"out", "FILE", "Write to this file, not to standard output", read_output, AT(out)},
    {"puzzles", "FILE", "Also write the missed wins, as `zertz puzzles` does", read_text,
     AT(puzzles)},
    {"movetime", "MS", "The effort, as for `zertz review` (default: 100)", read_real, AT(movetime),
     .least = 1, .most = MOST_MOVETIME},
    {"nodes", "N", "Nodes in place of time; the result then repeats exactly", read_integer,
     AT(nodes), .least = 1, .most = 1000000000000},
    {"threads", "N", "Games to review at once (default: one for each core)", read_integer,
     AT(threads), .least = 1, .most = MOST_THREADS},
    {0},
};

static const Command IMPORT, FIND, EXPLORE, REPORT;
static const Command *const ACTIONS[] = {&IMPORT, &FIND, &EXPLORE, &REPORT, NULL};

#ifdef HAVE_SQLITE

static int act(const Command *action, LibraryOptions *options) {
    if (action == &IMPORT) return import_action(options);
    if (action == &FIND) return find_action(options);
    return action == &EXPLORE ? explore_action(options) : report_action(options);
}

#else

static int act(const Command *action, LibraryOptions *options) {
    (void)options;
    return command_failure(action->name,
                           "the library needs SQLite: install libsqlite3-dev, and build again");
}

#endif

static int run_action(const Command *action, int argc, char **argv) {
    LibraryOptions options = {.command = action->name, .limit = NO_LIMIT_GIVEN};
    Arguments arguments;
    argv[0] = (char *)action->name;
    int status = command_parse(action, argc, argv, &options, &arguments);
    if (status != KEEP_GOING) return status;
    if (arguments.operand_count && !action->takes_files)
        return usage_error(action->name, "unexpected argument '%s'", arguments.operands[0]);
    options.paths = arguments.operands;
    return act(action, &options);
}

/* The action's name comes first, or after --db. */
static int library_main(int argc, char **argv) {
    int at = 1;
    if (argc > 1 && !strncmp(argv[1], "--db", strlen("--db"))) at += strchr(argv[1], '=') ? 1 : 2;
    for (const Command *const *action = ACTIONS; at < argc && *action; action++) {
        if (strcmp(argv[at], (*action)->name + sizeof COMMAND) != 0) continue;
        for (; at > 1; at--) argv[at] = argv[at - 1];
        return run_action(*action, argc - 1, argv + 1);
    }
    if (at < argc && argv[at][0] != '-')
        return usage_error(COMMAND, "unknown action '%s'", argv[at]);
    Arguments arguments;
    int status = command_parse(&LIBRARY_COMMAND, argc, argv, &(LibraryOptions){0}, &arguments);
    return status != KEEP_GOING
               ? status
               : usage_error(COMMAND, "say what to do: import, find, explore or report");
}

static const Command IMPORT = {
    .name = "library import",
    .summary = "Add games to the library",
    .usages = {"FILE... [OPTION]..."},
    .about = "Adds games to the library, which it makes if there is none. A FILE is anything that "
             "`zertz convert` reads; - is standard input.",
    .flags = {IMPORT_FLAGS, SHARED_FLAGS},
    .notes = "A game that is there already is not added again, so the same command completes an "
             "import that was cut short. A bad game is reported and passed over, and the exit "
             "status is then 1.",
    .takes_files = true,
};

static const Command FIND = {
    .name = "library find",
    .summary = "List or write the games that fit a filter",
    .usages = {"[OPTION]..."},
    .about = "Lists the games that fit all the filters, the latest first, or writes their records. "
             "A position matches in any orientation, and by any order of moves.",
    .flags = {FIND_FLAGS, SHARED_FLAGS},
};

static const Command EXPLORE = {
    .name = "library explore",
    .summary = "Show the moves that were played from a position",
    .usages = {"[--moves MOVES | --fen ZIP] [OPTION]..."},
    .about = "Shows the moves that the library's games played from a position, how they scored, "
             "and what is proven of them. Positions that a symmetry or a transposition makes alike "
             "count together.",
    .flags = {EXPLORE_FLAGS, SHARED_FLAGS},
};

static const Command REPORT = {
    .name = "library report",
    .summary = "Review a player's games, and say what to work on",
    .usages = {"--player NAME [OPTION]..."},
    .about = "Reviews the player's games, the latest first. It then gives the accuracy over time "
             "and by board, the wins missed and allowed by theme, and the openings that go badly.",
    .flags = {REPORT_FLAGS, SHARED_FLAGS},
    .notes = "The library keeps each review, and only a greater effort repeats it. Ctrl-C reports "
             "on those that are finished, and the same command goes on from there.",
};

const Command LIBRARY_COMMAND = {
    .name = COMMAND,
    .summary = "Keep games, explore their openings, and study a player",
    .usages = {"ACTION [OPTION]..."},
    .about = "Keeps any number of games in one file, and answers questions about them.",
    .flags = {SHARED_FLAGS},
    .actions = ACTIONS,
    .run = library_main,
};
