/* A board's cells as points in the plane. */
#ifndef CLIENT_CELLS_H
#define CLIENT_CELLS_H

#include "zertz/game.h"

enum { MAX_CELLS = 61 };

/* `x` counts columns from the left, and `y` half cells up from the board's middle. So a cell's
 * neighbours lie at (0, ±2) and (±1, ±1). */
typedef struct {
    char name[3];
    char content; /* as zertz_game_cell() gives it */
    int x, y;
} Cell;

typedef struct {
    Cell items[MAX_CELLS];
    int count, columns, tallest;
} Cells;

Cells cells_of(const ZertzGame *game);
/* The cell whose name starts `text`; there must be one. */
const Cell *cells_find(const Cells *cells, const char *text);

#endif
