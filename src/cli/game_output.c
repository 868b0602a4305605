#include "cli/game_output.h"

#include <string.h>

#include "cli/command.h"
#include "records/caveats.h"

/* A name that ends in .zip promises an archive, which `--to zip` is not. */
int game_output_choose_format(GameOutput *output) {
    const char *command = output->command, *to = output->to;
    RecordFormat *format = &output->writer.format;
    const char *ending = output->out ? strrchr(output->out, '.') : NULL;
    if (to && !record_format_named(to, format))
        return usage_error(command, "--to takes moves, zen, sgf, zip or json, not '%s'", to);
    if (!to && (!ending || !record_format_named(ending + 1, format) || *format == FORMAT_ZIP))
        return usage_error(command, "say what to write, with --to moves, zen, sgf, zip or json");
    Problem problem;
    return record_format_available(*format, &problem)
               ? KEEP_GOING
               : command_failure(command, "%s", problem.text);
}

bool game_output_add(GameOutput *output, Record *record) {
    Problem problem;
    if (!record_writer_add(&output->writer, record, &problem)) {
        output->failed = true;
        command_failure(output->command, "%s:%d: %s", record->source, record->line, problem.text);
    }
    const char *caveat = record_caveat(record, output->writer.format);
    if (caveat)
        command_failure(output->command, "warning: %s:%d: %s", record->source, record->line,
                        caveat);
    record_free(record);
    return !ferror(output->writer.out);
}
