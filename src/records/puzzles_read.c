/* The file that `zertz puzzles` writes. Each row is a game: the position, and its solution. */
#include <stdlib.h>
#include <string.h>

#include "base/columns.h"
#include "base/number.h"
#include "records/replay.h"
#include "records/setup.h"

enum { ID, BOARD, ZIP, TURNS, LINE, KIND, THEME_NAMES, GAME, PLAYER, MISSED, COLUMNS };
enum { SLASHES_IN_ZIP_COUNTS = 6 };

typedef struct {
    char *fields[COLUMNS];
    double rings; /* 0 unless the row has a board; a table tool may write 37.0 */
} PuzzleRow;

static PuzzleRow split_row(char *text) {
    PuzzleRow row = {0};
    char separator = columns_separator(text);
    for (int i = 0; i < COLUMNS; i++) row.fields[i] = columns_next(&text, separator);
    parse_real(row.fields[BOARD], 1, 1000, &row.rings);
    return row;
}

static bool is_puzzle(const PuzzleRow *row) {
    int slashes = 0;
    for (const char *at = row->fields[ZIP]; *at; at++) slashes += *at == '/';
    return *row->fields[ID] != '#' && slashes >= SLASHES_IN_ZIP_COUNTS;
}

bool puzzles_start(const char *text) {
    enum { MOST_HEADINGS = 8 };
    char *copy = formatted("%.*s", INPUT_AHEAD, text), *rest = copy;
    bool found = false;
    for (int i = 0; i < MOST_HEADINGS && *rest && !strchr("[{(", *rest) && !found; i++) {
        PuzzleRow row = split_row(text_next_part(&rest, '\n'));
        found = is_puzzle(&row) && row.rings > 0;
    }
    free(copy);
    return found;
}

static void add_tag(Draft *draft, const char *name, const char *value) {
    if (*value) draft_add_tag(draft, draft->line, name, value);
}

static void fill_draft(Draft *draft, const PuzzleRow *row) {
    char *const *fields = row->fields;
    tags_give(&draft->tags, "Event", formatted("Puzzle %s", fields[ID]));
    tags_give(&draft->tags, "Board",
              row->rings > 0 ? formatted("%g", row->rings) : formatted("%s", fields[BOARD]));
    add_tag(draft, "ZIP", fields[ZIP]);
    add_tag(draft, PUZZLE_TAG, *fields[ID] ? fields[ID] : "?");
    add_tag(draft, PLAYER_TAGS[fields[ZIP][strlen(fields[ZIP]) - 1] == '2'], fields[PLAYER]);
    add_tag(draft, "Themes", fields[THEME_NAMES]);
    add_tag(draft, "FromGame", fields[GAME]);
    add_tag(draft, "Missed", fields[MISSED]);
    for (char *rest = fields[LINE], *move; (move = text_next_word(&rest));)
        draft_add(draft, ITEM_MOVE, draft->line, move);
}

static void read_row(const Reading *reading, char *text, int line, bool *has_begun) {
    PuzzleRow row = split_row(text);
    if (is_puzzle(&row)) {
        Draft draft = {.line = line, .dialect = DIALECT_PLAIN};
        fill_draft(&draft, &row);
        replay_deliver(reading, &draft, draft.count);
        draft_free(&draft);
        *has_begun = true;
    } else if (*has_begun && *row.fields[ID] && *row.fields[ID] != '#') {
        reading_fault(reading, line,
                      "a puzzle needs an id, a board and a position, with tabs between");
    }
}

void puzzles_read_rows(const Reading *reading) {
    Input *input = reading->input;
    Buffer row = {0};
    for (bool has_begun = false; input_peek(input) && !reading->visit->stopped;) {
        int line = input->line;
        row.length = 0;
        for (char c; (c = input_take(input)) && c != '\n';) buffer_add_char(&row, c);
        if (!reading_broke_off(reading)) read_row(reading, buffer_text(&row), line, &has_begun);
    }
    buffer_free(&row);
}
