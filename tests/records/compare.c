#include "tests/records/compare.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "records/read.h"

char *written(const Record *record, RecordFormat format) {
    char *text = NULL;
    size_t size;
    Problem problem;
    FILE *out = allocated(open_memstream(&text, &size));
    bool good = record_write(out, format, record, &problem);
    fclose(out);
    if (good) return text;
    free(text);
    return NULL;
}

static bool same_text(const char *what, const char *one, const char *other, Problem *problem) {
    one = one ? one : "(none)";
    other = other ? other : "(none)";
    return !strcmp(one, other) || problem_set(problem, "%s '%s' became '%s'", what, one, other);
}

static bool same_line(const RecordNode *one, const RecordNode *other, Problem *problem) {
    for (; one && other; one = one->child, other = other->child)
        if (!same_text("move", one->move, other->move, problem) ||
            !same_text("mark", one->mark, other->mark, problem) ||
            !same_text("comment", one->comment, other->comment, problem) ||
            !same_line(one->sibling, other->sibling, problem))
            return false;
    return same_text("move", one ? one->move : NULL, other ? other->move : NULL, problem);
}

static bool same_values(const Tags *names, const Tags *one, const Tags *other, Problem *problem) {
    for (int i = 0; i < names->count; i++) {
        const char *name = names->items[i].name;
        if (!same_text(name, tags_get(one, name), tags_get(other, name), problem)) return false;
    }
    return true;
}

static bool same_start(const ZertzGame *one, const ZertzGame *other, Problem *problem) {
    for (ZertzRule rule = ZERTZ_RULE_BOARD; rule <= ZERTZ_RULE_ISOLATION; rule++)
        if (!same_text("rule", zertz_game_rule(one, rule), zertz_game_rule(other, rule), problem))
            return false;
    char zips[2][ZERTZ_POSITION_SIZE];
    zertz_game_position(one, zips[0]);
    zertz_game_position(other, zips[1]);
    return same_text("start", zips[0], zips[1], problem);
}

static bool same_record(const Record *one, const Record *other, Problem *problem) {
    return same_start(one->start, other->start, problem) &&
           same_line(one->root, other->root, problem) &&
           same_values(&one->tags, &one->tags, &other->tags, problem) &&
           same_values(&other->tags, &one->tags, &other->tags, problem) &&
           same_text("result", record_result_name(one->result), record_result_name(other->result),
                     problem);
}

typedef struct {
    const Record *original;
    int games;
    bool same;
    Problem *problem;
} Comparison;

static bool compare(Record *record, void *context) {
    Comparison *comparison = context;
    comparison->same = comparison->games++
                           ? problem_set(comparison->problem, "one game became several")
                           : same_record(comparison->original, record, comparison->problem);
    record_free(record);
    return true;
}

static void note_fault(const char *message, void *context) {
    problem_set(((Comparison *)context)->problem, "%s", message);
}

bool survives(const Record *record, RecordFormat format, Problem *problem) {
    char *text = written(record, format);
    if (!text) return problem_set(problem, "it cannot be written");
    Comparison comparison = {.original = record, .problem = problem};
    RecordVisitor visitor = {.on_game = compare, .on_fault = note_fault, .context = &comparison};
    bool good = records_read_bytes("written", text, strlen(text), &visitor) && comparison.same;
    if (!good) problem_set(problem, "%s, in:\n%s", problem->text, text);
    free(text);
    return good;
}
