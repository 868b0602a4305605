#include "bench/match/options.h"

#include <stdlib.h>
#include <string.h>

#include "bench/match/schedule.h"
#include "bench/match/sprt_text.h"
#include "cli/number.h"

static const char COMMAND[] = "match";
enum { DEFAULT_GAMES = 100, DEFAULT_PLIES = 4, DEFAULT_NODES = 20000 };
enum { MAX_CONCURRENCY = 256, MAX_PLIES = 20, MAX_NODES = 100000000 };

static const char HELP[] =
    "Usage: zertz match --engine KEY=VALUE... --engine KEY=VALUE... [OPTION]...\n"
    "       zertz match --report FILE... [--sprt ELO0 ELO1] [--json]\n"
    "Plays UGI engines against each other, in pairs of games with the sides swapped.\n"
    "\n"
    "  --engine KEY=VALUE...  An engine; more than two play a round robin\n"
    "  --each KEY=VALUE...    Keys for all engines\n"
    "  --tc SECONDS+INC       A clock; or --movetime MS, --nodes N, --depth N\n"
    "  --timemargin MS        How late a move may be (default: 0; 1000 with movetime)\n"
    "  --games N              For each pairing; even (default: 100, or until --sprt ends)\n"
    "  --concurrency N        Games at a time (default: 1)\n"
    "  --sprt ELO0 ELO1 [alpha=0.05] [beta=0.05] [model=normalized|logistic]\n"
    "                         Stop when the test accepts either\n"
    "  --board LIST           Some of 37,48,61, taken in turn (default: 37)\n"
    "  --variant NAME         standard or blitz\n"
    "  --openings FILE        One a line: [BOARD] [ZIP] [MOVE]... (default: random ones)\n"
    "  --seed N               For random openings (default: 1)\n"
    "  --opening-plies N      Their length (default: 4)\n"
    "  --opening-nodes N      The search that rejects unfair ones; 0 for none (default: 20000)\n"
    "  --out FILE             Append each game to this new file, as ZEN\n"
    "  --resume               Go on with the match in the --out file\n"
    "  --shard K/N            Play the Kth of N parts of the match\n"
    "  --report               Play nothing, and merge the results in the files\n"
    "  --json                 Print the results as JSON\n";

static const struct option FLAGS[] = {
    HOST_FLAGS,
    {"tc", required_argument, NULL, FLAG_TC},
    {"games", required_argument, NULL, 'g'},
    {"concurrency", required_argument, NULL, 'c'},
    {"sprt", required_argument, NULL, 't'},
    {"board", required_argument, NULL, 'b'},
    {"openings", required_argument, NULL, 'f'},
    {"seed", required_argument, NULL, 's'},
    {"opening-plies", required_argument, NULL, 'p'},
    {"opening-nodes", required_argument, NULL, 'n'},
    {"out", required_argument, NULL, 'o'},
    {"resume", no_argument, NULL, 'r'},
    {"shard", required_argument, NULL, 'k'},
    {"report", no_argument, NULL, 'R'},
    {0},
};

static int read_integer(const char *flag, int64_t least, int64_t most, int64_t *out) {
    return flag_integer(COMMAND, flag, optarg, least, most, out) ? KEEP_GOING : STATUS_USAGE;
}

static int read_boards(BookOptions *book) {
    char list[32], *cursor = list;
    snprintf(list, sizeof list, "%s", optarg);
    bool listed[BOARDS] = {false};
    book->board_count = 0;
    for (char *name; (name = strsep(&cursor, ","));) {
        text_tidy(name);
        int board = board_index(name);
        if (board < 0 || listed[board])
            return usage_error(COMMAND, "--board takes some of 37,48,61, each once, not '%s'",
                               optarg);
        listed[board] = true;
        book->boards[book->board_count++] = board;
    }
    return KEEP_GOING;
}

static bool continues_sprt(const char *word) {
    double number;
    return parse_real(word, -1e9, 1e9, &number) || (*word != '-' && strchr(word, '='));
}

/* The words are taken by hand, since getopt would take a negative bound for a flag. */
static int read_sprt(Sprt *sprt, int argc, char **argv) {
    char *text = allocated(strdup(optarg));
    while (optind < argc && continues_sprt(argv[optind])) {
        char *longer = formatted("%s %s", text, argv[optind++]);
        free(text);
        text = longer;
    }
    Problem problem;
    bool good = sprt_parse(sprt, text, &problem);
    free(text);
    return good ? KEEP_GOING : usage_error(COMMAND, "%s", problem.text);
}

static int apply_flag(MatchOptions *options, int flag, int argc, char **argv) {
    switch (flag) {
    case 'g': return read_integer("--games", 2, MAX_GAMES, &options->games);
    case 'c': return read_integer("--concurrency", 1, MAX_CONCURRENCY, &options->concurrency);
    case 's': return read_integer("--seed", 0, INT64_MAX, &options->book.seed);
    case 'p': return read_integer("--opening-plies", 0, MAX_PLIES, &options->book.plies);
    case 'n': return read_integer("--opening-nodes", 0, MAX_NODES, &options->book.nodes);
    case 't': return read_sprt(&options->sprt, argc, argv);
    case 'b': return read_boards(&options->book);
    case 'k':
        return flag_shard(COMMAND, optarg, &options->shard, &options->shards) ? KEEP_GOING
                                                                              : STATUS_USAGE;
    case 'f': options->book.path = optarg; return KEEP_GOING;
    case 'o': options->out = optarg; return KEEP_GOING;
    case 'r': options->resume = true; return KEEP_GOING;
    case 'R': options->report = true; return KEEP_GOING;
    default: return common_flag(&options->common, flag, argc, argv, HELP);
    }
}

static bool check_match(MatchOptions *options, bool shapes_random_openings, Problem *problem) {
    Roster *roster = &options->common.roster;
    bool has_sprt = options->sprt.model != SPRT_OFF;
    if (roster->count < 2) return problem_set(problem, "a match needs --engine twice or more");
    if (has_sprt && roster->count > 2)
        return problem_set(problem, "--sprt compares two engines, not more");
    if (options->games % 2)
        return problem_set(problem, "--games must be even: games come in pairs");
    if (options->resume && !options->out) return problem_set(problem, "--resume needs --out FILE");
    if (options->shards > 1 && has_sprt && !options->games)
        return problem_set(problem, "a shard does not stop for --sprt, so it needs --games");
    if (options->book.path && shapes_random_openings)
        return problem_set(problem,
                           "--seed, --opening-plies and --opening-nodes do not go with --openings");
    if (!options->games) options->games = has_sprt ? MAX_GAMES : DEFAULT_GAMES;
    options->book.variant = options->common.variant;
    return roster_complete(roster, problem);
}

int match_options_read(MatchOptions *options, int argc, char **argv) {
    *options = (MatchOptions){
        .book = {.board_count = 1, .seed = 1, .plies = DEFAULT_PLIES, .nodes = DEFAULT_NODES},
        .concurrency = 1,
        .shard = 1,
        .shards = 1};
    bool is_for_playing = false, shapes_random_openings = false;
    optind = 0;
    for (int flag; (flag = next_flag(argc, argv, FLAGS)) != FLAG_END;) {
        int status = apply_flag(options, flag, argc, argv);
        if (status != KEEP_GOING) return status;
        is_for_playing |= flag != 'R' && flag != 't' && flag != FLAG_JSON;
        shapes_random_openings |= flag == 's' || flag == 'p' || flag == 'n';
    }
    if (options->report) {
        if (is_for_playing) return usage_error(COMMAND, "--report takes only --sprt and --json");
        return optind < argc ? KEEP_GOING : usage_error(COMMAND, "--report needs a file");
    }
    if (optind < argc) return usage_error(COMMAND, "unexpected '%s'", argv[optind]);
    Problem problem;
    if (check_match(options, shapes_random_openings, &problem)) return KEEP_GOING;
    return usage_error(COMMAND, "%s", problem.text);
}
