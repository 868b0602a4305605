/* The three boards, and the names that each gives to its cells. */
#ifndef RULES_BOARD_H
#define RULES_BOARD_H

#include "rules/frame.h"

typedef enum { BOARD_37, BOARD_48, BOARD_61, BOARDS } Board;

Bits board_rings(Board board);
int board_columns(Board board);

/* The cell that is `number` (from 1) up its column, or NO_CELL. */
int board_cell(Board board, int column, int number);
int board_number(Board board, int cell);

#endif
