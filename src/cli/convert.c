/* zertz convert: game records from any format to any other. */
#include <string.h>
#include <unistd.h>

#include "base/message.h"
#include "base/replace.h"
#include "cli/commands.h"
#include "cli/game_output.h"
#include "records/read.h"

static const char COMMAND[] = "convert";
typedef struct {
    GameOutput output;
    AssumedRules rules;
    char *const *paths; /* ends with NULL */
} ConvertJob;

static const Flag FLAGS[] = {
    {"to", "FORMAT", "What to write; by default, what the ending of --out says", read_text,
     .offset = offsetof(ConvertJob, output.to), .choices = "moves zen sgf zip json"},
    {"out", "FILE", "Write to FILE, which is replaced atomically; also --output FILE", read_output,
     .offset = offsetof(ConvertJob, output.out), .alias = "output"},
    RULE_FLAGS(offsetof(ConvertJob, rules),
               "37, 48 or 61, for a list whose moves fit more than one",
               "standard or blitz, for games that do not say", "automatic or optional, likewise"),
    {0},
};

static const HelpRow FORMATS[] = {
    {"moves", "One game a line, as canonical tokens"},
    {"zen", "zertz.app's records, and Zertz's own"},
    {"sgf", "Boardspace's records"},
    {"zip", "Each game's last position, one a line, in ZIP (not an archive)"},
    {"json", "One document with all the games"},
    {0},
};

static int read_options(ConvertJob *job, int argc, char **argv) {
    Arguments arguments;
    int status = command_parse(&CONVERT_COMMAND, argc, argv, job, &arguments);
    if (status != KEEP_GOING) return status;
    static char *const STANDARD_INPUT[] = {"-", NULL};
    job->paths = arguments.operand_count ? arguments.operands : STANDARD_INPUT;
    return game_output_choose_format(&job->output);
}

static void report_fault(const char *message, void *context) {
    ((ConvertJob *)context)->output.failed = true;
    command_failure(COMMAND, "%s", message);
}

static void report_warning(const char *message, void *context) {
    (void)context;
    command_failure(COMMAND, "warning: %s", message);
}

static bool write_game(Record *record, void *context) {
    return game_output_add(&((ConvertJob *)context)->output, record);
}

static void convert(ConvertJob *job, FILE *out) {
    RecordVisitor visitor = {write_game, report_fault, job, job->rules, report_warning, NULL};
    job->output.writer.out = out;
    for (char *const *path = job->paths; *path && !ferror(out); path++) {
        if (!strcmp(*path, "-") && isatty(STDIN_FILENO))
            fputs("Paste the games, and then press Ctrl-D.\n", stderr);
        records_read_path(*path, &visitor);
    }
    record_writer_end(&job->output.writer);
}

/* A failure must lose nothing: neither an older output, nor the bad games of an input. */
static int convert_to_file(ConvertJob *job) {
    Replacement replacement;
    Problem problem;
    if (!replacement_begin(&replacement, job->output.out, &problem))
        return command_failure(COMMAND, "%s", problem.text);
    replacement_guard(&replacement);
    convert(job, replacement.out);
    if (job->output.failed &&
        (!job->output.writer.games || replacement_is_among(job->paths, job->output.out))) {
        replacement_abandon(&replacement);
        return command_failure(COMMAND, "%s was not written, as %s", job->output.out,
                               job->output.writer.games ? "its bad games would be lost"
                                                        : "no game was converted");
    }
    if (!replacement_commit(&replacement, &problem))
        return command_failure(COMMAND, "%s", problem.text);
    return job->output.failed ? STATUS_FAILURE : STATUS_OK;
}

static int convert_main(int argc, char **argv) {
    ConvertJob job = {.output.command = COMMAND};
    int status = read_options(&job, argc, argv);
    if (status != KEEP_GOING) return status;
    if (job.output.out) return convert_to_file(&job);
    convert(&job, stdout);
    return job.output.failed ? STATUS_FAILURE : STATUS_OK;
}

const Command CONVERT_COMMAND = {
    .name = COMMAND,
    .summary = "Convert game records from one format to another",
    .usages = {"[FILE]... --to FORMAT [OPTION]..."},
    .about = "Converts game records. A FILE is Boardspace's SGF, ZEN, cutegames' PGN, a list of "
             "moves, Zertz's or Abstract Play's JSON, a "
             ".zip archive or a folder of those; the content tells which. With none, or -, it "
             "reads standard input.",
    .flags = {FLAGS},
    .heading = "Formats:",
    .rows = FORMATS,
    .notes = "Limits: 256 MiB a file after unpacking, and variations 256 deep. A bad game is "
             "reported, the others are converted, and the exit status is 1.",
    .takes_files = true,
    .run = convert_main,
};
