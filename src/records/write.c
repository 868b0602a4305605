#include "records/write.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/replace.h"
#include "records/draft.h"
#include "records/writers.h"

static bool moves_write(FILE *out, const Record *record, Problem *problem) {
    (void)problem;
    for (const RecordNode *node = record->root->child; node; node = node->child) {
        fputs(node->move, out);
        if (node->child) fputc(' ', out);
    }
    fputc('\n', out);
    return true;
}

static bool zip_write_last(FILE *out, const Record *record, Problem *problem) {
    (void)problem;
    char zip[ZERTZ_POSITION_SIZE];
    ZertzGame *game = record_game_at(record, record_last(record));
    zertz_game_position(game, zip);
    zertz_game_free(game);
    fprintf(out, "%s\n", zip);
    return true;
}

static const struct {
    const char *name;
    bool (*write)(FILE *out, const Record *record, Problem *problem);
} FORMATS[] = {[FORMAT_MOVES] = {"moves", moves_write},
               [FORMAT_ZEN] = {"zen", zen_write},
               [FORMAT_SGF] = {"sgf", sgf_write},
               [FORMAT_ZIP] = {"zip", zip_write_last},
               [FORMAT_JSON] = {"json", json_write}};

bool writers_check_depth(int depth, Problem *problem) {
    return depth <= MAX_NESTING ||
           problem_set(problem, "in this format the game passes the limit of %d nested variations",
                       MAX_NESTING);
}

bool record_format_named(const char *name, RecordFormat *format) {
    for (RecordFormat candidate = FORMAT_MOVES; candidate <= FORMAT_JSON; candidate++) {
        if (!ascii_equal(name, FORMATS[candidate].name)) continue;
        *format = candidate;
        return true;
    }
    return false;
}

bool record_format_available(RecordFormat format, Problem *problem) {
    return format != FORMAT_JSON || json_available(problem);
}

bool record_writer_add(RecordWriter *writer, const Record *record, Problem *problem) {
    char *text = NULL;
    size_t size;
    FILE *game = allocated(open_memstream(&text, &size));
    bool good = FORMATS[writer->format].write(game, record, problem);
    fclose(game);
    if (good && writer->format == FORMAT_JSON)
        json_before_game(writer->out, JSON_FORMAT_VERSION, writer->games);
    if (good) fwrite(text, 1, size, writer->out);
    writer->games += good;
    free(text);
    return good;
}

void record_writer_end(RecordWriter *writer) {
    if (writer->format == FORMAT_JSON)
        json_after_games(writer->out, JSON_FORMAT_VERSION, writer->games);
}

bool record_write(FILE *out, RecordFormat format, const Record *record, Problem *problem) {
    RecordWriter writer = {.out = out, .format = format};
    if (!record_writer_add(&writer, record, problem)) return false;
    record_writer_end(&writer);
    return true;
}

bool record_save(const char *path, RecordFormat format, const Record *record, Problem *problem) {
    Replacement replacement;
    if (!replacement_begin(&replacement, path, problem)) return false;
    if (record_write(replacement.out, format, record, problem))
        return replacement_commit(&replacement, problem);
    replacement_abandon(&replacement);
    return false;
}
