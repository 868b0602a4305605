/* zertz library find */
#include <inttypes.h>

#include "cli/game_output.h"
#include "cli/library/actions.h"
#include "library/day.h"

enum { DEFAULT_LIMIT = 50 };

typedef struct {
    const LibraryOptions *options;
    Library library;
    GameOutput output;
    int64_t found;
} FindRun;

static void list_game(const FoundGame *game, void *context) {
    FindRun *run = context;
    if (!run->found++) puts("   Game  Date        Rings  Plies  Result   Players");
    printf("%7" PRId64 "  %-10s  %5s  %5d  %-7s  ", game->id, day_text(game->day).text, game->board,
           game->plies, record_result_name(game->result));
    for (int seat = 0; seat < 2; seat++) {
        text_print(stdout, *game->names[seat] ? game->names[seat] : "?");
        fputs(seat ? "\n" : " – ", stdout);
    }
}

static void write_game(const FoundGame *game, void *context) {
    FindRun *run = context;
    run->found++;
    Record *record = ferror(run->output.writer.out) ? NULL : find_record(&run->library, game->id);
    if (record) game_output_add(&run->output, record);
}

static void search(FindRun *run, int64_t usual_limit, FoundGameVisitor *visit) {
    const LibraryOptions *options = run->options;
    const GameFilter *filter = &options->filter;
    bool is_usual = options->limit == NO_LIMIT_GIVEN;
    bool has_more =
        find_games(&run->library, filter, is_usual ? usual_limit : options->limit, visit, run);
    fflush(stdout);
    if (has_more && is_usual)
        fprintf(stderr, "These are the latest %d. For all, add --limit 0.\n", DEFAULT_LIMIT);
    if (!run->found && action_knows_player(options, &run->library, filter->player) &&
        action_knows_player(options, &run->library, filter->opponent) && !run->library.failed)
        command_failure(options->command, "no game fits");
}

static int write_games(FindRun *run, FILE *out) {
    run->output.writer.out = out;
    search(run, 0, write_game);
    record_writer_end(&run->output.writer);
    return run->output.failed ? STATUS_FAILURE : STATUS_OK;
}

/* A mistyped filter must not empty an older file. */
static int write_file(FindRun *run) {
    const LibraryOptions *options = run->options;
    Replacement file;
    if (!action_begin_file(options, &run->library, options->out, &file)) return STATUS_FAILURE;
    int status = write_games(run, file.out);
    if (run->found) return action_end_file(options, &run->library, &file) ? STATUS_FAILURE : status;
    replacement_abandon(&file);
    return command_failure(options->command, "%s was not written", options->out);
}

static int answer(FindRun *run) {
    if (run->options->out) return write_file(run);
    if (run->options->to) return write_games(run, stdout);
    search(run, DEFAULT_LIMIT, list_game);
    return STATUS_OK;
}

int find_action(LibraryOptions *options) {
    FindRun run = {.options = options,
                   .output = {.command = options->command, .to = options->to, .out = options->out}};
    bool has_position = options->fen || options->moves;
    if (!has_position && (options->rules.variant || options->rules.isolation))
        return usage_error(options->command, "--variant and --isolation need --moves or --fen");
    int status = action_complete_filter(options);
    if (status == KEEP_GOING && (options->to || options->out))
        status = game_output_choose_format(&run.output);
    if (status != KEEP_GOING) return status;
    ZertzGame *position = has_position ? action_position(options) : NULL;
    if (has_position && !position) return STATUS_USAGE;
    options->filter.position = position;
    if (library_open(&run.library, options->db)) status = answer(&run);
    zertz_game_free(position);
    return action_close(options, &run.library, status);
}
