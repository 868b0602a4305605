#include "records/zen_cells.h"

#include "api/game.h"
#include "base/ascii.h"
#include "tables.h"

/* A hexagon in ZIP's frame. Its columns grow up to the tallest, and then start a row higher each.
 */
typedef struct {
    int columns, first_height, tallest_column;
} AppBoard;

/* In the order in which the app tries them. Its 48 rings are the mirror image of Zertz's. */
static const AppBoard APP_BOARDS[] = {{7, 4, 3}, {8, 4, 4}, {9, 5, 4}};

typedef struct {
    const AppBoard *board;
    int columns, rows;
} Shift;

static int lowest_row(const AppBoard *board, int column) {
    return max_int(column - board->tallest_column, 0);
}

static bool fits(Bits rings, Shift shift) {
    const AppBoard *board = shift.board;
    FOR_EACH_CELL (cell, rings) {
        int column = CELL_COLUMN[cell] + shift.columns, row = CELL_ROW[cell] + shift.rows;
        if (column < 0 || column >= board->columns || row < lowest_row(board, column) ||
            row >= board->first_height + min_int(column, board->tallest_column))
            return false;
    }
    return true;
}

/* On the first board that holds the rings: as high as they fit, and then as far left. */
static Shift app_shift(Bits rings) {
    for (Shift shift = {.board = APP_BOARDS};; shift.board++)
        for (shift.rows = FRAME_SIDE - 1; shift.rows > -FRAME_SIDE; shift.rows--)
            for (shift.columns = 1 - FRAME_SIDE; shift.columns < FRAME_SIDE; shift.columns++)
                if (fits(rings, shift)) return shift; /* at the latest unshifted, on 61 rings */
}

ZenCells zen_cells_of(const ZertzGame *start) {
    Bits rings = history_now(&start->history)->rings;
    if (!rings) return (ZenCells){0};
    Shift shift = app_shift(rings);
    ZenCells cells = {.first_column = -shift.columns};
    for (int column = 0; column < board_columns(start->board); column++)
        cells.first_row[column] = lowest_row(shift.board, column + shift.columns) - shift.rows -
                                  CELL_ROW[board_cell(start->board, column, 1)];
    return cells;
}

/* From 0; -1 if the column has no ring. */
static int lowest_ring(const ZertzGame *game, int column) {
    for (int row = 0; row < MAX_ROWS; row++) {
        char holds = zertz_game_cell(game, (char[]){(char)('a' + column), (char)('1' + row), '\0'});
        if (holds && holds != '.') return row;
    }
    return -1;
}

ZenCells zen_cells_of_format_1(const ZertzGame *start) {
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
    name[1] = (char)('0' + (name[1] - '0' + direction * (first_row % DIGITS) + DIGITS) % DIGITS);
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
