#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "records/reading.h"
#include "tests/fuzz/targets.h"
#include "tests/records/compare.h"

static void give_up(const char *what, const char *text) {
    fprintf(stderr, "%s: %s\n", what, text);
    abort();
}

static void check_message(const char *message, void *context) {
    (void)context;
    size_t size = strlen(message) + 1;
    char *escaped = allocated(malloc(size));
    text_escape(escaped, size, message);
    if (strcmp(escaped, message) != 0) give_up("a message is not printable", escaped);
    free(escaped);
}

static bool check_game(Record *record, void *context) {
    (void)context;
    for (RecordFormat format = FORMAT_MOVES; format <= FORMAT_JSON; format++) {
        Problem problem;
        char *text = written(record, format);
        bool is_whole = format != FORMAT_MOVES && format != FORMAT_ZIP;
        if (text && is_whole && !survives(record, format, &problem))
            give_up("a game changed", problem.text);
        free(text);
    }
    record_free(record);
    return true;
}

static const RecordVisitor VISITOR = {
    .on_game = check_game, .on_fault = check_message, .on_warning = check_message};

static int read_with(void (*reader)(const Reading *), const uint8_t *data, size_t size) {
    Visit visit = {.visitor = &VISITOR};
    Memory memory = {(const char *)data, size};
    Reading reading = {&visit, "input", input_open(input_from_memory, &memory), 0};
    reader(&reading);
    input_close(reading.input);
    return 0;
}

int fuzz_sgf(const uint8_t *data, size_t size) { return read_with(sgf_read, data, size); }
int fuzz_zen(const uint8_t *data, size_t size) { return read_with(zen_read, data, size); }
int fuzz_json(const uint8_t *data, size_t size) { return read_with(json_read, data, size); }
int fuzz_archive(const uint8_t *data, size_t size) { return read_with(archive_visit, data, size); }

int fuzz_list(const uint8_t *data, size_t size) {
    records_read_bytes("input", (const char *)data, size, &VISITOR);
    return 0;
}
