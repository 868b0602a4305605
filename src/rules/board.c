#include "rules/board.h"

#include <stdlib.h>

#include "tables.h"

static const struct {
    int columns, tallest_column, tallest_height;
} SHAPES[BOARDS] = {{7, 3, 7}, {8, 3, 8}, {9, 4, 9}};

static int lowest_row(Board board, int column) {
    int past_tallest = column - SHAPES[board].tallest_column;
    return past_tallest > 0 ? past_tallest : 0;
}

int board_columns(Board board) { return SHAPES[board].columns; }

int board_cell(Board board, int column, int number) {
    int height = SHAPES[board].tallest_height - abs(column - SHAPES[board].tallest_column);
    if (column < 0 || column >= SHAPES[board].columns || number < 1 || number > height)
        return NO_CELL;
    return frame_cell(column, lowest_row(board, column) + number - 1);
}

int board_number(Board board, int cell) {
    return CELL_ROW[cell] - lowest_row(board, CELL_COLUMN[cell]) + 1;
}

Bits board_rings(Board board) {
    Bits rings = 0;
    for (int column = 0; column < SHAPES[board].columns; column++)
        for (int number = 1; board_cell(board, column, number) != NO_CELL; number++)
            rings |= bit(board_cell(board, column, number));
    return rings;
}
