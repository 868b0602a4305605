/* zertz library report */
#include <limits.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "base/interrupt.h"
#include "base/progress.h"
#include "cli/library/actions.h"
#include "library/report.h"
#include "library/reviews.h"
#include "prove/job.h"

enum { DEFAULT_MOVETIME = 100 };

typedef struct {
    const LibraryOptions *options;
    Library library;
    Selection selection;
} ReportRun;

static bool wants_html(const LibraryOptions *options) {
    const char *ending = options->out ? strrchr(options->out, '.') : NULL;
    if (options->to) return ascii_equal(options->to, "html");
    return ending && (ascii_equal(ending, ".html") || ascii_equal(ending, ".htm"));
}

static bool show_progress(int done, int due, void *context) {
    (void)context;
    progress_show("Reviewing %s, %d of %d games", progress_bar((double)done / due).text, done, due);
    return !interrupt_requested();
}

static void review(ReportRun *run) {
    const LibraryOptions *options = run->options;
    int64_t cores = job_default(options->command).threads;
    ReviewPlan plan = {.movetime = options->movetime > 0 ? options->movetime : DEFAULT_MOVETIME,
                       .nodes = options->nodes,
                       .threads = options->threads ? options->threads : cores,
                       .on_progress = show_progress};
    interrupt_catch();
    reviews_complete(&run->library, &run->selection, &plan);
    progress_clear();
}

static void write_puzzle(const MinedPuzzle *puzzle, int64_t game, void *out) {
    puzzle_write(out, puzzle, (int)game);
}

static int write_puzzles(ReportRun *run, const Insights *insights) {
    const LibraryOptions *options = run->options;
    Replacement file;
    if (!action_begin_file(options, &run->library, options->puzzles, &file)) return STATUS_FAILURE;
    puzzle_write_heading(file.out);
    if (insights_puzzles(insights, INT_MAX, write_puzzle, file.out))
        return action_end_file(options, &run->library, &file);
    replacement_abandon(&file);
    command_failure(options->command, "no missed win makes a puzzle, so %s was not written",
                    options->puzzles);
    return STATUS_OK;
}

/* The file is begun before the reviews, so that a bad name costs no waiting. */
static int write_report(ReportRun *run) {
    const LibraryOptions *options = run->options;
    Replacement file = {.out = stdout};
    if (options->out && !action_begin_file(options, &run->library, options->out, &file))
        return STATUS_FAILURE;
    review(run);
    Insights insights = insights_gather(&run->library, &run->selection);
    PlayerReport report = player_report_of(&insights);
    if (!run->library.failed)
        (wants_html(options) ? player_report_write_html : player_report_write_text)(file.out,
                                                                                    &report);
    int status = options->out ? action_end_file(options, &run->library, &file) : STATUS_OK;
    fflush(stdout);
    if (options->puzzles && !run->library.failed && write_puzzles(run, &insights))
        status = STATUS_FAILURE;
    player_report_free(&report);
    insights_free(&insights);
    if (!interrupt_requested()) return status;
    return command_failure(options->command, "interrupted: the same command goes on from here");
}

static int answer(ReportRun *run) {
    const LibraryOptions *options = run->options;
    if (!action_knows_player(options, &run->library, options->filter.player)) return STATUS_FAILURE;
    run->selection = selection_find(&run->library, &options->filter,
                                    options->limit == NO_LIMIT_GIVEN ? 0 : options->limit);
    if (run->selection.count) return write_report(run);
    library_fail(&run->library, "no game fits");
    return STATUS_FAILURE;
}

int report_action(LibraryOptions *options) {
    const char *command = options->command, *to = options->to;
    if (!options->filter.player) return usage_error(command, "say whose games, with --player NAME");
    if (to && !ascii_equal(to, "text") && !ascii_equal(to, "html"))
        return usage_error(command, "--to takes text or html, not '%s'", to);
    if (options->out && options->puzzles && !strcmp(options->out, options->puzzles))
        return usage_error(command, "--out and --puzzles name the same file");
    int status = action_complete_filter(options);
    if (status != KEEP_GOING) return status;
    ReportRun run = {.options = options};
    if (library_open(&run.library, options->db)) status = answer(&run);
    free(run.selection.games);
    return action_close(options, &run.library, status);
}
