#include "cli/match_flags.h"

#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/memory.h"
#include "base/number.h"
#include "bench/match/schedule.h"
#include "bench/match/sprt_text.h"
#include "cli/commands.h"

static const char COMMAND[] = "match";
enum { DEFAULT_GAMES = 100, DEFAULT_PLIES = 2, DEFAULT_NODES = 100000 };
enum { MAX_CONCURRENCY = 256, MAX_PLIES = 20, MAX_NODES = 100000000 };

static bool read_boards(const Flag *flag, const char *const *words, void *target,
                        Problem *problem) {
    BookOptions *book = target;
    char list[32], *cursor = list;
    snprintf(list, sizeof list, "%s", words[0]);
    bool listed[BOARDS] = {false};
    book->board_count = 0;
    for (char *name; (name = strsep(&cursor, ","));) {
        text_tidy(name);
        int board = board_index(name);
        if (board < 0 || listed[board])
            return problem_set(problem, "--%s takes some of 37,48,61, each once, not '%s'",
                               flag->name, words[0]);
        listed[board] = true;
        book->boards[book->board_count++] = board;
    }
    return true;
}

static bool continues_sprt(const char *word) {
    return parse_real(word, -1e9, 1e9, &(double){0}) || is_key_word(word);
}

static bool read_sprt(const Flag *flag, const char *const *words, void *target, Problem *problem) {
    (void)flag;
    char *text = NULL;
    while (*words) append_text(&text, " ", *words++);
    bool good = sprt_parse(target, text, problem);
    free(text);
    return good;
}

const Flag MATCH_FLAGS[] = {
    {"tc", "SECONDS+INC", "A clock; or give --movetime, --nodes or --depth", read_engine_key,
     .offset = offsetof(MatchOptions, roster.each)},
    {"timemargin", "MS", "How late a move may be (default: 0; 1000 with movetime)", read_engine_key,
     .offset = offsetof(MatchOptions, roster.each)},
    {"games", "N", "For each pairing; even (default: 100, or until --sprt ends)", read_integer,
     .offset = offsetof(MatchOptions, games), .least = 2, .most = MAX_GAMES},
    {"concurrency", "N", "Games at a time (default: 1)", read_integer,
     .offset = offsetof(MatchOptions, concurrency), .least = 1, .most = MAX_CONCURRENCY},
    {"stop-at-mate", NULL, "Stop a search that has announced a win, to save time", read_switch,
     .offset = offsetof(MatchOptions, stop_at_mate)},
    {"sprt", "ELO0 ELO1 [alpha=0.05] [beta=0.05] [model=normalized|logistic]",
     "Stop when the test accepts either", read_sprt, .offset = offsetof(MatchOptions, sprt),
     .continues = continues_sprt},
    {"board", "LIST", "Some of 37,48,61, taken in turn (default: 37)", read_boards,
     .offset = offsetof(MatchOptions, book), .choices = "37 48 61"},
    {"variant", "NAME", "standard or blitz", read_rule,
     .offset = offsetof(MatchOptions, book.variant), .least = RULE_VARIANT,
     .choices = "standard blitz"},
    {"openings", "FILE", "One a line: [BOARD] [ZIP] [MOVE]... (default: random ones)", read_text,
     .offset = offsetof(MatchOptions, book.path)},
    {"seed", "N", "For random openings (default: 1)", read_integer,
     .offset = offsetof(MatchOptions, book.seed), .most = INT64_MAX},
    {"opening-plies", "N", "Their length (default: 2)", read_integer,
     .offset = offsetof(MatchOptions, book.plies), .most = MAX_PLIES},
    {"opening-nodes", "N", "The search that rejects unfair ones; 0 for none (default: 100000)",
     read_integer, .offset = offsetof(MatchOptions, book.nodes), .most = MAX_NODES},
    {"out", "FILE", "Append each game to this new file, as ZEN", read_text,
     .offset = offsetof(MatchOptions, out)},
    {"resume", NULL, "Go on with the match in the --out file", read_switch,
     .offset = offsetof(MatchOptions, resume)},
    {"shard", "K/N", "Play the Kth of N parts of the match", read_shard,
     .offset = offsetof(MatchOptions, shard)},
    {"report", NULL, "Play nothing, and merge the results in the files", read_switch,
     .offset = offsetof(MatchOptions, report)},
    {"json", NULL, "Print the results as JSON", read_switch,
     .offset = offsetof(MatchOptions, json)},
    {0},
};

static bool check_match(MatchOptions *options, bool shapes_random_openings, Problem *problem) {
    Roster *roster = &options->roster;
    bool has_sprt = options->sprt.model != SPRT_OFF;
    if (roster->count < 2) return problem_set(problem, "a match needs --engine twice or more");
    if (has_sprt && roster->count > 2)
        return problem_set(problem, "--sprt compares two engines, not more");
    if (options->games % 2)
        return problem_set(problem, "--games must be even: games come in pairs");
    if (options->resume && !options->out) return problem_set(problem, "--resume needs --out FILE");
    if (options->shard[1] > 1 && has_sprt && !options->games)
        return problem_set(problem, "a shard does not stop for --sprt, so it needs --games");
    if (options->book.path && shapes_random_openings)
        return problem_set(problem,
                           "--seed, --opening-plies and --opening-nodes do not go with --openings");
    if (!options->games) options->games = has_sprt ? MAX_GAMES : DEFAULT_GAMES;
    return roster_complete(roster, problem);
}

/* The defaults have changed between releases, so a file that is resumed supplies its own. */
static void keep_openings_of_file(MatchOptions *options, const Arguments *arguments) {
    char *openings = results_openings_of(options->out);
    BookOptions played = options->book;
    match_book_read_description(&played, openings);
    if (!arguments_count_given(arguments, "opening-plies")) options->book.plies = played.plies;
    if (!arguments_count_given(arguments, "opening-nodes")) options->book.nodes = played.nodes;
    free(openings);
}

int match_flags_read(MatchOptions *options, Arguments *arguments, int argc, char **argv) {
    *options = (MatchOptions){
        .book = {.board_count = 1, .seed = 1, .plies = DEFAULT_PLIES, .nodes = DEFAULT_NODES},
        .concurrency = 1,
        .shard = {1, 1}};
    int status = command_parse(&MATCH_COMMAND, argc, argv, options, arguments);
    if (status != KEEP_GOING) return status;
    Problem problem;
    if (options->json && !json_available(&problem))
        return command_failure(COMMAND, "%s", problem.text);
    if (options->report) {
        if (arguments_count_given(arguments, NULL) >
            arguments_count_given(arguments, "report sprt json"))
            return usage_error(COMMAND, "--report takes only --sprt and --json");
        return arguments->operand_count ? KEEP_GOING
                                        : usage_error(COMMAND, "--report needs a file");
    }
    if (arguments->operand_count)
        return usage_error(COMMAND, "unexpected '%s'", arguments->operands[0]);
    bool shapes_random_openings =
        arguments_count_given(arguments, "seed opening-plies opening-nodes");
    if (!check_match(options, shapes_random_openings, &problem))
        return usage_error(COMMAND, "%s", problem.text);
    if (options->resume) keep_openings_of_file(options, arguments);
    return KEEP_GOING;
}
