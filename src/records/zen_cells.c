#include "records/zen_cells.h"

#include "base/ascii.h"

/* From 0; -1 if the column has no ring. */
static int lowest_ring(const ZertzGame *game, int column) {
    for (int row = 0; row < MAX_ROWS; row++) {
        char holds = zertz_game_cell(game, (char[]){(char)('a' + column), (char)('1' + row), '\0'});
        if (holds && holds != '.') return row;
    }
    return -1;
}

ZenCells zen_cells_of(const ZertzGame *start) {
    ZenCells cells = {0};
    for (int column = MAX_COLUMNS - 1; column >= 0; column--) {
        int row = lowest_ring(start, column);
        if (row < 0) continue;
        cells.first_column = column;
        cells.first_row[column] = row;
    }
    return cells;
}

/* Letters and digits wrap around, so that nothing is lost, and what names no ring still names none.
 */
static void rename_cell(const ZenCells *cells, Direction direction, char name[2]) {
    enum { LETTERS = 26, DIGITS = 10 };
    int written = ascii_lower(name[0]) - 'a';
    int column = (written + direction * cells->first_column + LETTERS) % LETTERS;
    int on_board = direction == TO_ZEN ? written : column;
    int first_row = on_board < MAX_COLUMNS ? cells->first_row[on_board] : 0;
    name[0] = (char)(name[0] + column - written);
    name[1] = (char)('0' + (name[1] - '0' + direction * first_row + DIGITS) % DIGITS);
}

static void rename_span(const ZenCells *cells, Direction direction, char *text, size_t length) {
    for (size_t i = 0; i + 1 < length; i++)
        if (ascii_is_letter(text[i]) && ascii_is_digit(text[i + 1]) && !ascii_is_digit(text[i + 2]))
            rename_cell(cells, direction, text + i);
}

void zen_cells_rename_move(const ZenCells *cells, Direction direction, char *move) {
    rename_span(cells, direction, move, strlen(move));
}

void zen_cells_rename_shapes(const ZenCells *cells, Direction direction, char *comment) {
    for (char *at = comment; (at = strstr(at, "[%c"));) {
        size_t length = strcspn(at, "]");
        if (ascii_starts_with(at, "[%cal ") || ascii_starts_with(at, "[%csl "))
            rename_span(cells, direction, at, length);
        at += length;
    }
}
