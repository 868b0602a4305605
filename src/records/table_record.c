#include "records/table_record.h"

#include "base/memory.h"
#include <stdlib.h>
#include <string.h>

static const char VERSION_TAG[] = "TableRules", VERSION[] = "1";
static const char START_TAG[] = "TableStart", MOVES_TAG[] = "TableMoves",
                  PENDING_TAG[] = "TablePending";

bool record_has_table_rules(const Record *record) { return *tags_get(&record->tags, VERSION_TAG); }

static void add_word(Tags *tags, const char *name, const char *word) {
    const char *words = tags_get(tags, name);
    tags_give(tags, name, formatted("%s%s%s", words, *words ? " " : "", word));
}

static void write_first_moves(const ZertzGame *game, int count, Tags *tags) {
    ZertzGame *start = allocated(zertz_game_copy(game));
    while (zertz_game_length(start)) zertz_game_undo(start);
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(start, zip);
    zertz_game_free(start);
    tags_set(tags, START_TAG, zip);
    for (int i = 0; i < count; i++) add_word(tags, MOVES_TAG, zertz_game_move(game, i));
}

/* The events after the last move that stands. A move that was demanded back is among them. */
static int first_pending(const ZertzTable *table) {
    int index = zertz_table_length(table);
    for (; index > 0; index--) {
        const char *event = zertz_table_event(table, index - 1);
        if (strcmp(event, "demand") == 0)
            index--;
        else if (strcmp(event, "accept") != 0 && strncmp(event, "pick", strlen("pick")) != 0)
            break;
    }
    return index;
}

Record *table_to_record(const ZertzTable *table) {
    ZertzGame *plain = allocated(zertz_table_plain_game(table, false));
    Record *record = record_new(plain);
    record->result = zertz_table_result(table);
    tags_set(&record->tags, VERSION_TAG, VERSION);
    const ZertzGame *game = zertz_table_game(table);
    int left_out = zertz_game_length(game) - zertz_game_length(plain);
    if (left_out) write_first_moves(game, left_out, &record->tags);
    for (int i = first_pending(table); i < zertz_table_length(table); i++)
        add_word(&record->tags, PENDING_TAG, zertz_table_event(table, i));
    zertz_game_free(plain);
    return record;
}

static ZertzTable *table_at_start(const Record *record, Problem *problem) {
    const char *zip = tags_get(&record->tags, START_TAG);
    ZertzGame *start = allocated(zertz_game_copy(record->start));
    ZertzTable *table = NULL;
    if (!*zip || zertz_game_set_position(start, zip))
        table = allocated(zertz_table_new(start));
    else
        problem_set(problem, "the tag %s: %s", START_TAG, zertz_game_error(start));
    zertz_game_free(start);
    return table;
}

static bool play_tag(ZertzTable *table, const Record *record, const char *name, Problem *problem) {
    return zertz_table_play(table, tags_get(&record->tags, name)) ||
           problem_set(problem, "the tag %s: %s", name, zertz_table_error(table));
}

static bool play_main_line(ZertzTable *table, const Record *record, Problem *problem) {
    char reached[ZERTZ_POSITION_SIZE], start[ZERTZ_POSITION_SIZE];
    zertz_game_position(zertz_table_game(table), reached);
    zertz_game_position(record->start, start);
    if (strcmp(reached, start) != 0)
        return problem_set(problem, "the tag %s does not lead to the tag ZIP", MOVES_TAG);
    for (const RecordNode *node = record->root->child; node; node = node->child)
        if (!zertz_table_play(table, node->move))
            return problem_set(problem, "%s", zertz_table_error(table));
    return true;
}

ZertzTable *table_from_record(const Record *record, Problem *problem) {
    if (!record_has_table_rules(record)) {
        ZertzGame *game = record_game_at(record, record_last(record));
        ZertzTable *table = allocated(zertz_table_new(game));
        zertz_game_free(game);
        return table;
    }
    const char *version = tags_get(&record->tags, VERSION_TAG);
    if (strcmp(version, VERSION) != 0) {
        problem_set(problem, "its tag %s is '%s', and this version of zertz reads only %s",
                    VERSION_TAG, text_excerpt(version).text, VERSION);
        return NULL;
    }
    ZertzTable *table = table_at_start(record, problem);
    if (table && play_tag(table, record, MOVES_TAG, problem) &&
        play_main_line(table, record, problem) && play_tag(table, record, PENDING_TAG, problem))
        return table;
    zertz_table_free(table);
    return NULL;
}
