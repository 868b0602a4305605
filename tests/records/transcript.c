#include "tests/records/transcript.h"

#include "base/memory.h"
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

static void print_line(FILE *out, const RecordNode *node) {
    for (; node; node = node->child) {
        if (node->parent) fprintf(out, " %s%s", node->move, node->mark);
        if (node->comment) fprintf(out, " {%s}", node->comment);
        for (const RecordNode *other = record_variations(node); other; other = other->sibling) {
            fputs(" (", out);
            print_line(out, other);
            fputs(" )", out);
        }
    }
}

/* No star, which a pattern would take for any text. */
static bool print_game(Record *record, void *out) {
    fputs(zertz_game_rule(record->start, ZERTZ_RULE_BOARD), out);
    print_line(out, record->root);
    if (record->result != ZERTZ_ONGOING) fprintf(out, " %s", record_result_name(record->result));
    fputc('\n', out);
    record_free(record);
    return true;
}

static void print_fault(const char *message, void *out) { fprintf(out, "fault: %s\n", message); }

static void print_warning(const char *message, void *out) {
    fprintf(out, "warning: %s\n", message);
}

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++) count += *text == '\n';
    return count;
}

void expect_transcript(const char *bytes, size_t size, const char *board, const char *pattern) {
    char *text = NULL;
    size_t length;
    FILE *out = allocated(open_memstream(&text, &length));
    RecordVisitor visitor = {print_game, print_fault, out, {.board = board}, print_warning, NULL};
    bool good = records_read_bytes("in", bytes, size, &visitor);
    fclose(out);
    ck_assert_uint_gt(length, 0);
    text[length - 1] = '\0';
    ck_assert_msg(!fnmatch(pattern, text, FNM_NOESCAPE) &&
                      count_lines(text) == count_lines(pattern),
                  "%.600s\ngave:\n%.900s\nand not:\n%.400s", bytes, text, pattern);
    ck_assert_int_eq(good, !strstr(text, "fault: "));
    free(text);
}

void expect_case(const ReadCase *test) {
    expect_transcript(test->text, strlen(test->text), NULL, test->transcript);
}

static bool keep(Record *record, void *context) {
    *(Record **)context = record;
    return false;
}

static void fail_on(const char *message, void *context) {
    (void)context;
    ck_abort_msg("%s", message);
}

Record *read_one(const char *text) {
    Record *record = NULL;
    RecordVisitor visitor = {.on_game = keep, .on_fault = fail_on, .context = (void *)&record};
    records_read_bytes("in", text, strlen(text), &visitor);
    return allocated(record);
}
