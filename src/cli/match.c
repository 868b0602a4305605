/* zertz match: plays a match, or reports on the files of one. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/interrupt.h"
#include "bench/match/report.h"
#include "cli/commands.h"
#include "cli/match_flags.h"

static const char COMMAND[] = "match";

static void report(const MatchOptions *options, const MatchResults *results) {
#ifdef HAVE_CJSON
    if (options->json) report_print_json(&results->terms, results->tally);
#endif
    if (!options->json) report_print(&results->terms, results->tally);
}

static bool merge(const MatchOptions *options, char **paths, MatchResults *results,
                  Problem *problem) {
    for (; *paths; paths++)
        if (!results_merge(results, *paths, problem)) return false;
    if (!results->tally) return problem_set(problem, "there is no finished game to report on");
    if (options->sprt.model != SPRT_OFF) results->terms.sprt = options->sprt;
    report(options, results);
    return true;
}

static bool begin(const MatchOptions *options, const Book *book, MatchResults *results,
                  Problem *problem) {
    char *openings = match_book_describe(book);
    terms_make(&results->terms, &options->roster, openings, &options->sprt);
    free(openings);
    snprintf(results->shard, sizeof results->shard, "%" PRId64 "/%" PRId64, options->shard[0],
             options->shard[1]);
    if (book->count && book->count < options->games / 2)
        command_failure(COMMAND,
                        "warning: openings repeat after %" PRId64 " games, and repeated "
                        "games make the interval too narrow",
                        2 * book->count);
    return runner_try_engines(&options->roster, problem) &&
           results_begin(results, options->out, options->resume, problem);
}

static void print_stats(const MatchStats *stats) {
    printf("\nPlayed %" PRId64 " games, %" PRId64 " moves, in %.1f s", stats->games, stats->moves,
           (double)stats->time / SECOND);
    if (stats->moves)
        printf(": %.3f ms a move", (double)stats->time / MILLISECOND / (double)stats->moves);
    putchar('\n');
}

static bool play(const MatchOptions *options, MatchResults *results, Problem *problem) {
    Book book;
    interrupt_catch();
    bool good =
        match_book_open(&book, &options->book, problem) && begin(options, &book, results, problem);
    if (good) {
        MatchStats stats = {0};
        good = runner_play(options, &book, results, &stats, problem);
        if (good || results->tally->games) report(options, results);
        if (stats.games && !options->json) print_stats(&stats);
    }
    match_book_free(&book);
    return good;
}

static int match_main(int argc, char **argv) {
    MatchOptions options;
    Arguments arguments;
    int status = match_flags_read(&options, &arguments, argc, argv);
    if (status == KEEP_GOING) {
        MatchResults results = {0};
        Problem problem;
        bool good = options.report ? merge(&options, arguments.operands, &results, &problem)
                                   : play(&options, &results, &problem);
        status = good ? STATUS_OK : command_failure(COMMAND, "%s", problem.text);
        results_free(&results);
    }
    roster_free(&options.roster);
    return status;
}

const Command MATCH_COMMAND = {
    .name = COMMAND,
    .summary = "Play engines against each other, and rate them",
    .usages = {"--engine KEY=VALUE... --engine KEY=VALUE... [OPTION]...",
               "--report FILE... [--sprt ELO0 ELO1] [--json]"},
    .about = "Plays UGI engines against each other, in pairs of games with the sides swapped. More "
             "than two play a round robin.",
    .flags = {ENGINE_FLAGS, MATCH_FLAGS},
    .heading = "Engine keys:",
    .rows = ENGINE_KEYS,
    .takes_files = true,
    .run = match_main,
};
