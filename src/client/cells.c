#include "client/cells.h"

#include <string.h>

static int add_column(Cells *cells, const ZertzGame *game, int x) {
    Cell *column = cells->items + cells->count, cell = {.name = {(char)('a' + x), '1'}, .x = x};
    int height = 0;
    for (; (cell.content = zertz_game_cell(game, cell.name)); cell.name[1]++)
        column[height++] = cell;
    for (int row = 0; row < height; row++) column[row].y = 2 * row - (height - 1);
    cells->count += height;
    return height;
}

Cells cells_of(const ZertzGame *game) {
    Cells cells = {0};
    for (int height; (height = add_column(&cells, game, cells.columns)); cells.columns++)
        if (height > cells.tallest) cells.tallest = height;
    return cells;
}

const Cell *cells_find(const Cells *cells, const char *text) {
    const Cell *cell = cells->items;
    while (strncmp(cell->name, text, 2) != 0) cell++;
    return cell;
}
