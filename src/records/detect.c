/* Tells a file's format from its content. */
#include "base/ascii.h"
#include "records/reading.h"
#include "records/sgf_scan.h"
#include "records/zen_scan.h"

typedef void FormatReader(const Reading *reading);

static bool is_archive(const Input *input) {
    return input_starts_with(input, "PK\3\4") || input_starts_with(input, "PK\5\6");
}

/* A ZEN comment opens with a brace too, but hardly with a quoted word and a colon. */
static bool starts_json(const char *text) {
    if (*text != '{' || *(text = ascii_skip_spaces(text + 1)) != '"') return false;
    text += 1 + tags_name_length(text + 1);
    return *text == '"' && *ascii_skip_spaces(text + 1) == ':';
}

/* Words may come before SGF, as in a mail, but nothing of ZEN's. Before JSON they are a fault,
 * which only its own reader can name. */
static FormatReader *reader_for(const char *text) {
    if (puzzles_start(text)) return puzzles_read_rows;
    for (; *text && *text != '{' && !zen_starts_tag(text); text++)
        if (sgf_starts_tree(text)) return sgf_read;
    return starts_json(text) ? json_read : zen_read;
}

static const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool reading_ignores(const char *path) { return *base_name(path) == '.'; }

static bool is_named_as_record(const char *path) {
    static const char *const ENDINGS[] = {".sgf", ".zen", ".pgn", ".txt", ".json", ".zip"};
    const char *ending = strrchr(base_name(path), '.');
    for (size_t i = 0; ending && i < sizeof ENDINGS / sizeof *ENDINGS; i++)
        if (ascii_equal(ending, ENDINGS[i])) return true;
    return false;
}

static bool starts_as_record(const char *text) {
    return sgf_starts_tree(text) || (*text && !zen_is_prose(text));
}

static void read_text(const Reading *reading, int64_t size, bool member) {
    Input *input = reading->input;
    input->limit_mib = MAX_FILE_MIB;
    input_skip_spaces(input);
    const char *text = input_ahead(input);
    if (member && !is_named_as_record(reading->name) && !starts_as_record(text)) {
        reading_warn(reading, 0, "skipped, as it does not look like a record");
        return;
    }
    if (size > (int64_t)MAX_FILE_MIB << 20) {
        reading_fault(reading, 0, "it is larger than the limit of %d MiB", MAX_FILE_MIB);
        return;
    }
    const Visit *visit = reading->visit;
    size_t met_before = visit->games + visit->faults;
    reader_for(text)(reading);
    if (input->failed)
        reading_fault(reading, input->line > 1 ? input->line : 0, "%s", input->problem.text);
    else if (visit->games + visit->faults == met_before)
        reading_fault(reading, 0, "there is no game in it: expected SGF, ZEN or a list of moves");
}

/* A source that runs dry once the visitor has stopped. */
typedef struct {
    Visit *visit;
    InputSource *source;
    void *context;
} WatchedSource;

static ssize_t from_watched(void *context, char *bytes, size_t size, Problem *problem) {
    const WatchedSource *watched = context;
    if (visit_goes_on(watched->visit))
        return watched->source(watched->context, bytes, size, problem);
    problem_set(problem, "the reading was stopped");
    return -1;
}

void reading_dispatch(Reading reading, InputSource *source, void *context, int64_t size,
                      bool member) {
    WatchedSource watched = {reading.visit, source, context};
    reading.input = input_open(from_watched, &watched);
    if (is_archive(reading.input))
        archive_visit(&reading);
    else
        read_text(&reading, size, member);
    input_close(reading.input);
}
