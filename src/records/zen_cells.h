/* ZEN names cells from the board that zertz.app lays the start on, which may not be Zertz's. */
#ifndef RECORDS_ZEN_CELLS_H
#define RECORDS_ZEN_CELLS_H

#include "zertz/game.h"

enum { MAX_COLUMNS = 9, MAX_ROWS = 9 };

/* Where ZEN's column a, and the number 1 of each of the board's columns, lie on the board. They
 * count from 0, and may lie outside it. All zeros keeps the board's names. */
typedef struct {
    int first_column, first_row[MAX_COLUMNS];
} ZenCells;

typedef enum { TO_ZEN = -1, FROM_ZEN = 1 } Direction;

ZenCells zen_cells_of(const ZertzGame *start);
/* ZertzFormat 1 counts from the rings that the start has left. */
ZenCells zen_cells_of_format_1(const ZertzGame *start);

void zen_cells_rename_move(const ZenCells *cells, Direction direction, char *move);
/* Renames the cells of a comment's arrows and circles. */
void zen_cells_rename_shapes(const ZenCells *cells, Direction direction, char *comment);

#endif
