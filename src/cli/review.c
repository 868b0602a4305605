/* zertz review: shows where a game was lost. */
#include <string.h>
#include <strings.h>

#include "cli/commands.h"
#include "cli/study.h"
#include "client/diagram.h"
#include "records/write.h"
#include "review/analyse.h"
#include "review/report.h"

static const char COMMAND[] = "review";

typedef enum { TO_TEXT, TO_ZEN, TO_JSON, TO_HTML, TO_UNKNOWN } Target;

typedef struct {
    Study study;
    const char *to;
    Target target;
    ReviewSummary summary;
    RecordWriter zen;
} Reviewer;

static const Flag FLAGS[] = {
    {"to", "FORMAT", "text, html, zen or json (default: as --out ends, or text)", read_text,
     .offset = offsetof(Reviewer, to), .choices = "text html zen json"},
    {"movetime", "MS",
     "The unit of effort (default: 400). A game gets one for each ply, and 16 more.", read_real,
     .offset = offsetof(Reviewer, study.settings.movetime), .least = 1, .most = MOST_MOVETIME},
    {0},
};

static Target target_named(const char *name) {
    static const char *const NAMES[] = {"text", "zen", "json", "html"};
    Target target = TO_TEXT;
    while (target < TO_UNKNOWN && strcasecmp(name, NAMES[target]) != 0) target++;
    return target;
}

static Target target_of_file(const char *path) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    Target target = !dot ? TO_TEXT : strcasecmp(dot, ".htm") == 0 ? TO_HTML : target_named(dot + 1);
    return target == TO_UNKNOWN ? TO_TEXT : target;
}

static int choose_target(Reviewer *reviewer) {
    const char *to = reviewer->to;
    reviewer->target = to ? target_named(to) : target_of_file(reviewer->study.out_path);
    if (reviewer->target == TO_UNKNOWN)
        return usage_error(COMMAND, "--to takes text, html, zen or json, not '%s'", to);
    Problem problem;
    if (reviewer->target == TO_JSON && !record_format_available(FORMAT_JSON, &problem))
        return command_failure(COMMAND, "%s", problem.text);
    return KEEP_GOING;
}

static void write_review(Reviewer *reviewer, Record *record, const Review *review) {
    FILE *out = reviewer->study.out;
    summary_add(&reviewer->summary, review);
    int number = reviewer->summary.games;
    Problem unused; /* ZEN holds any game */
    switch (reviewer->target) {
    case TO_ZEN:
        review_annotate(record, review);
        record_writer_add(&reviewer->zen, record, &unused);
        break;
    case TO_JSON: review_write_json(out, review, number); break;
    case TO_HTML: review_write_html(out, review, number); break;
    default: review_write_text(out, review, number, out == stdout && diagram_wants_colour());
    }
}

static void end_output(Reviewer *reviewer) {
    FILE *out = reviewer->study.out;
    if (reviewer->target == TO_ZEN) record_writer_end(&reviewer->zen);
    if (reviewer->target == TO_JSON) review_end_json(out, &reviewer->summary);
    if (reviewer->target == TO_HTML) review_end_html(out, &reviewer->summary);
    if (reviewer->target == TO_TEXT) review_end_text(out, &reviewer->summary);
}

static bool review_game(Record *record, void *context) {
    Reviewer *reviewer = context;
    Review *review = review_record(reviewer->study.analyst, record);
    if (!review) return false;
    write_review(reviewer, record, review);
    review_free(review);
    return true;
}

static int review_main(int argc, char **argv) {
    Reviewer reviewer = {
        .study = {.command = COMMAND, .on_game = review_game, .context = &reviewer}};
    Arguments arguments;
    int status = command_parse(&REVIEW_COMMAND, argc, argv, &reviewer, &arguments);
    if (status == KEEP_GOING) status = choose_target(&reviewer);
    if (status == KEEP_GOING) status = study_open(&reviewer.study, arguments.operands);
    if (status != KEEP_GOING) return status;
    reviewer.zen = (RecordWriter){.out = reviewer.study.out, .format = FORMAT_ZEN};
    study_games(&reviewer.study);
    bool has_games = reviewer.summary.games;
    if (has_games) end_output(&reviewer);
    summary_free(&reviewer.summary);
    return study_close(&reviewer.study, has_games);
}

const Command REVIEW_COMMAND = {
    .name = COMMAND,
    .summary = "Show where a game was lost",
    .usages = {"FILE... [OPTION]..."},
    .about = "Shows where each game was lost, the forced wins that were missed, and a grade for "
             "each move. A FILE is anything that `zertz convert` reads; - is standard input.",
    .flags = {FLAGS, STUDY_FLAGS},
    .takes_files = true,
    .run = review_main,
};
