/* zertz library import */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/progress.h"
#include "cli/library/actions.h"
#include "library/import.h"
#include "os/os.h"

enum { REDRAW_MICROSECONDS = 100000 };

typedef struct {
    const char *command;
    Import import;
    int paths, paths_read;
    double done; /* of the path in hand */
    int64_t next_redraw;
} ImportRun;

static void report_fault(const char *message, void *context) {
    progress_clear();
    command_failure(((ImportRun *)context)->command, "%s", message);
}

static void report_warning(const char *message, void *context) {
    progress_clear();
    command_failure(((ImportRun *)context)->command, "warning: %s", message);
}

static bool show_progress(void *context) {
    ImportRun *run = context;
    const Import *import = &run->import;
    int64_t now = os_microseconds(), games = import->added + import->pending + import->known;
    if (games && now >= run->next_redraw) {
        run->next_redraw = now + REDRAW_MICROSECONDS;
        progress_show("Importing %s, %" PRId64 " games",
                      progress_bar((run->paths_read + run->done) / run->paths).text, games);
    }
    return !interrupt_requested();
}

static void read_paths(ImportRun *run, char **paths) {
    RecordVisitor visitor = import_visitor(&run->import);
    while (paths[run->paths]) run->paths++;
    for (; *paths && !run->import.library->failed && !interrupt_requested(); paths++) {
        if (!strcmp(*paths, "-") && isatty(STDIN_FILENO))
            fputs("Paste the games, and then press Ctrl-D.\n", stderr);
        records_read_path_measured(*paths, &visitor, &run->done);
        run->paths_read++;
    }
    import_commit(&run->import);
    progress_clear();
}

static void print_summary(const Import *import) {
    printf("Added %" PRId64 " game%s to ", import->added, import->added == 1 ? "" : "s");
    text_print(stdout, import->library->path);
    if (import->known) printf("; %" PRId64 " there already", import->known);
    if (import->faults) printf("; %" PRId64 " could not be read", import->faults);
    puts(".");
    fflush(stdout);
}

int import_action(LibraryOptions *options) {
    const char *command = options->command;
    if (!options->paths[0])
        return usage_error(command, "give a file of games, or - for standard input");
    Library library;
    if (!library_open_or_create(&library, options->db))
        return action_close(options, &library, STATUS_FAILURE);
    ImportRun run = {.command = command,
                     .import = {.library = &library,
                                .listener = {.on_fault = report_fault,
                                             .on_warning = report_warning,
                                             .keep_going = show_progress,
                                             .context = &run,
                                             .rules = options->rules}}};
    interrupt_catch();
    read_paths(&run, options->paths);
    print_summary(&run.import);
    int status = action_close(options, &library, run.import.faults ? STATUS_FAILURE : STATUS_OK);
    if (!library.failed && !interrupt_requested()) return status;
    return command_failure(command, "the import was cut short: the same command completes it");
}
