/* ZEN names cells from the rings of the starting position, and not from the full board. */
#ifndef RECORDS_ZEN_CELLS_H
#define RECORDS_ZEN_CELLS_H

#include "zertz/game.h"

enum { MAX_COLUMNS = 9, MAX_ROWS = 9 };

/* All zeros keeps the board's names. */
typedef struct {
    int first_column, first_row[MAX_COLUMNS];
} ZenCells;

typedef enum { TO_ZEN = -1, FROM_ZEN = 1 } Direction;

ZenCells zen_cells_of(const ZertzGame *start);
void zen_cells_rename_move(const ZenCells *cells, Direction direction, char *move);
/* Renames the cells of a comment's arrows and circles. */
void zen_cells_rename_shapes(const ZenCells *cells, Direction direction, char *comment);

#endif
