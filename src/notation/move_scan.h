/* Splits text into written moves, in any spelling, without asking whether they are legal. */
#ifndef NOTATION_MOVE_SCAN_H
#define NOTATION_MOVE_SCAN_H

#include "rules/chain.h"

enum { UNSTATED = -1 };

typedef struct {
    int column, number;
} WrittenCell;

typedef struct {
    const char *start, *end;
    MoveKind kind; /* MOVE_NONE for text that is no move */
    int colour;    /* of the marble placed or jumping, or UNSTATED */
    int cell_count;
    WrittenCell cells[MAX_HOPS + 1]; /* placed and removed, or the start and each landing */
    int jumped[MAX_HOPS + 1];        /* the colour taken on the way to each cell, or UNSTATED */
    bool lists_taken, unclaimed;
    int taken[COLOURS];
    int isolated_count; /* the cells, where the spelling names them */
    WrittenCell isolated[MAX_MARBLES];
} WrittenMove;

/* Reads the next move, and steps past it, its number and its marks. False at the end of the text.
 */
bool move_scan(const char **text, WrittenMove *move);

#endif
