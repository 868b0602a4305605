/* zertz convert: game records from any format to any other. */
#include <string.h>
#include <unistd.h>

#include "cli/args.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "records/replace.h"
#include "records/write.h"

static const char COMMAND[] = "convert";
static const char HELP[] =
    "Usage: zertz convert [FILE]... --to FORMAT [OPTION]...\n"
    "Converts game records. A FILE is Boardspace's SGF, ZEN, a list of moves, JSON, a .zip\n"
    "archive or a folder of those; the content tells which. With none, or -, it reads standard\n"
    "input.\n"
    "\n"
    "Formats:\n"
    "  moves  One game a line, as canonical tokens\n"
    "  zen    zertz.app's records, and Zertz's own\n"
    "  sgf    Boardspace's records\n"
    "  zip    Each game's last position, one a line, in ZIP (not an archive)\n"
    "  json   One document with all the games\n"
    "\n"
    "Options:\n"
    "  --to FORMAT       What to write; by default, what the ending of --out says\n"
    "  --out FILE        Write to FILE, which is replaced atomically; also --output FILE\n"
    "  --board RINGS     37, 48 or 61, for a list whose moves fit more than one\n"
    "  --variant NAME    standard or blitz, for games that do not say\n"
    "  --isolation RULE  automatic or optional, likewise\n"
    "  --help            Show this text\n"
    "  --version         Show the version\n"
    "\n"
    "Limits: 256 MiB a file after unpacking, and variations 256 deep.\n"
    "A bad game is reported, the others are converted, and the exit status is 1.";

enum { FLAG_RULE = 256, FLAG_TO = FLAG_RULE + ZERTZ_RULE_ISOLATION + 1, FLAG_OUT };

static const struct option FLAGS[] = {
    COMMON_FLAGS,
    {"to", required_argument, NULL, FLAG_TO},
    {"out", required_argument, NULL, FLAG_OUT},
    {"output", required_argument, NULL, FLAG_OUT},
    {"board", required_argument, NULL, FLAG_RULE + ZERTZ_RULE_BOARD},
    {"variant", required_argument, NULL, FLAG_RULE + ZERTZ_RULE_VARIANT},
    {"isolation", required_argument, NULL, FLAG_RULE + ZERTZ_RULE_ISOLATION},
    {0},
};

typedef struct {
    const char *to, *out;
    AssumedRules rules;
    char *const *paths; /* ends with NULL */
    RecordWriter writer;
    bool failed;
} Job;

static int apply_flag(Job *job, int flag) {
    switch (flag) {
    case FLAG_WRONG: return STATUS_USAGE;
    case FLAG_HELP: puts(HELP); return STATUS_OK;
    case FLAG_VERSION: return print_version();
    case FLAG_TO: job->to = optarg; return KEEP_GOING;
    case FLAG_OUT: job->out = strcmp(optarg, "-") ? optarg : NULL; return KEEP_GOING;
    default:
        return flag_rule(COMMAND, (ZertzRule)(flag - FLAG_RULE), optarg, &job->rules)
                   ? KEEP_GOING
                   : STATUS_USAGE;
    }
}

/* A name that ends in .zip promises an archive, which `--to zip` is not. */
static int choose_format(Job *job) {
    RecordFormat *format = &job->writer.format;
    const char *ending = job->out ? strrchr(job->out, '.') : NULL;
    if (job->to && !record_format_named(job->to, format))
        return usage_error(COMMAND, "--to takes moves, zen, sgf, zip or json, not '%s'", job->to);
    if (!job->to && (!ending || !record_format_named(ending + 1, format) || *format == FORMAT_ZIP))
        return usage_error(COMMAND, "say what to write, with --to moves, zen, sgf, zip or json");
    Problem problem;
    return record_format_available(*format, &problem)
               ? KEEP_GOING
               : command_failure(COMMAND, "%s", problem.text);
}

static int read_options(Job *job, int argc, char **argv) {
    optind = 0;
    for (int flag; (flag = next_flag(argc, argv, FLAGS)) != FLAG_END;) {
        int status = apply_flag(job, flag);
        if (status != KEEP_GOING) return status;
    }
    static char *const STANDARD_INPUT[] = {"-", NULL};
    job->paths = optind < argc ? argv + optind : STANDARD_INPUT;
    return choose_format(job);
}

static void report_fault(const char *message, void *context) {
    ((Job *)context)->failed = true;
    command_failure(COMMAND, "%s", message);
}

static void report_warning(const char *message, void *context) {
    (void)context;
    command_failure(COMMAND, "warning: %s", message);
}

static bool write_game(Record *record, void *context) {
    Job *job = context;
    Problem problem;
    if (!record_writer_add(&job->writer, record, &problem)) {
        problem_set(&problem, "%s:%d: %s", record->source, record->line, problem.text);
        report_fault(problem.text, job);
    }
    record_free(record);
    return !ferror(job->writer.out);
}

static void convert(Job *job, FILE *out) {
    RecordVisitor visitor = {write_game, report_fault, job, job->rules, report_warning};
    job->writer.out = out;
    for (char *const *path = job->paths; *path && !ferror(out); path++) {
        if (!strcmp(*path, "-") && isatty(STDIN_FILENO))
            fputs("Paste the games, and then press Ctrl-D.\n", stderr);
        records_read_path(*path, &visitor);
    }
    record_writer_end(&job->writer);
}

/* A failure must lose nothing: neither an older output, nor the bad games of an input. */
static int convert_to_file(Job *job) {
    Replacement replacement;
    Problem problem;
    if (!replacement_begin(&replacement, job->out, &problem))
        return command_failure(COMMAND, "%s", problem.text);
    replacement_guard(&replacement);
    convert(job, replacement.out);
    if (job->failed && (!job->writer.games || inputs_include(job->paths, job->out))) {
        replacement_abandon(&replacement);
        return command_failure(COMMAND, "%s was not written, as %s", job->out,
                               job->writer.games ? "its bad games would be lost"
                                                 : "no game was converted");
    }
    if (!replacement_commit(&replacement, &problem))
        return command_failure(COMMAND, "%s", problem.text);
    return job->failed ? STATUS_FAILURE : STATUS_OK;
}

int convert_main(int argc, char **argv) {
    Job job = {0};
    int status = read_options(&job, argc, argv);
    if (status != KEEP_GOING) return status;
    if (job.out) return convert_to_file(&job);
    convert(&job, stdout);
    return job.failed ? STATUS_FAILURE : STATUS_OK;
}
