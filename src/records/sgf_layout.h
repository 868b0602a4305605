/* A position as Boardspace's free set-up changes it, with no regard for the rules. */
#ifndef RECORDS_SGF_LAYOUT_H
#define RECORDS_SGF_LAYOUT_H

#include "records/sgf_step.h"
#include "records/zen_cells.h"

typedef struct {
    char cells[MAX_COLUMNS][MAX_ROWS]; /* as zertz_game_cell() gives them */
    int racks[RACK_POOL + 1][COLOURS_OF_MARBLE];
} SgfLayout;

/* `first_seat` is where ZERTZ_PLAYER1 sits. */
SgfLayout layout_of(const ZertzGame *game, int first_seat);
/* The usual start of this board, with the variant of `game`. */
SgfLayout layout_of_start(const ZertzGame *game, const char *board);
bool layout_equal(const SgfLayout *one, const SgfLayout *other);
/* On the board and in the racks. */
int layout_marbles(const SgfLayout *layout);

bool layout_apply(SgfLayout *layout, const SgfStep *step, Problem *problem);
/* Starts `game`, which must have the layout's board, from it. Seat 0 becomes ZERTZ_PLAYER1. */
bool layout_install(const SgfLayout *layout, int seat_to_move, ZertzGame *game, Problem *problem);

#endif
