/* zertz match: plays a match, or reports on the files of one. */
#include <inttypes.h>
#include <stdlib.h>

#include "bench/host/halt.h"
#include "bench/match/report.h"
#include "bench/match/runner.h"
#include "cli/commands.h"

static const char COMMAND[] = "match";

static void report(const MatchOptions *options, const Ledger *ledger) {
    if (options->common.json)
        report_print_json(&ledger->terms, ledger->tally);
    else
        report_print(&ledger->terms, ledger->tally);
}

static bool merge(const MatchOptions *options, char **paths, Ledger *ledger, Problem *problem) {
    for (; *paths; paths++)
        if (!ledger_merge(ledger, *paths, problem)) return false;
    if (!ledger->tally) return problem_set(problem, "there is no finished game to report on");
    if (options->sprt.model != SPRT_OFF) ledger->terms.sprt = options->sprt;
    report(options, ledger);
    return true;
}

static bool begin(const MatchOptions *options, const Book *book, Ledger *ledger, Problem *problem) {
    char *openings = book_describe(book);
    terms_make(&ledger->terms, &options->common.roster, openings, &options->sprt);
    free(openings);
    snprintf(ledger->shard, sizeof ledger->shard, "%" PRId64 "/%" PRId64, options->shard,
             options->shards);
    if (book->count && book->count < options->games / 2)
        command_failure(COMMAND,
                        "warning: openings repeat after %" PRId64 " games, and repeated "
                        "games make the interval too narrow",
                        2 * book->count);
    return runner_try_engines(&options->common.roster, problem) &&
           ledger_begin(ledger, options->out, options->resume, problem);
}

static void print_effort(const Effort *effort) {
    printf("\nPlayed %" PRId64 " games, %" PRId64 " moves, in %.1f s", effort->games, effort->moves,
           (double)effort->time / SECOND);
    if (effort->moves)
        printf(": %.3f ms a move", (double)effort->time / MILLISECOND / (double)effort->moves);
    putchar('\n');
}

static bool play(const MatchOptions *options, Ledger *ledger, Problem *problem) {
    Book book;
    halt_catch_signals();
    bool good = book_open(&book, &options->book, problem) && begin(options, &book, ledger, problem);
    if (good) {
        Effort effort = {0};
        good = runner_play(options, &book, ledger, &effort, problem);
        if (good || ledger->tally->games) report(options, ledger);
        if (effort.games && !options->common.json) print_effort(&effort);
    }
    book_free(&book);
    return good;
}

int match_main(int argc, char **argv) {
    MatchOptions options;
    int status = match_options_read(&options, argc, argv);
    if (status == KEEP_GOING) {
        Ledger ledger = {0};
        Problem problem;
        bool good = options.report ? merge(&options, argv + optind, &ledger, &problem)
                                   : play(&options, &ledger, &problem);
        status = good ? STATUS_OK : command_failure(COMMAND, "%s", problem.text);
        ledger_free(&ledger);
    }
    roster_free(&options.common.roster);
    return status;
}
