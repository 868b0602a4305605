/* A turn in the making: what a player's steps, with their changes of mind, come to. */
#ifndef RECORDS_SGF_TURN_H
#define RECORDS_SGF_TURN_H

#include "records/sgf_step.h"
#include "zertz/game.h"

enum { MAX_PATH = 24 }; /* a marble, and one hop over each of the others */

/* Starts as all zeros. */
typedef struct {
    int seat;
    int line; /* of its first step */
    int rack, colour;
    SgfCell placed, removed;
    SgfCell path[MAX_PATH]; /* of the jumping marble */
    int path_length;
    bool leaves_groups; /* under optional isolation */
    /* Records do not say how much an Undo or a Reset took back. The steps after it show that, by
     * replacing earlier ones. */
    bool may_redo, was_reset, is_in_doubt;
} SgfTurn;

bool turn_is_empty(const SgfTurn *turn);
/* Does the step begin or add to a turn, where others only take back or do nothing? */
bool turn_is_made_by(const SgfStep *step);
bool turn_apply(SgfTurn *turn, const SgfStep *step, Problem *problem);

/* The move, not yet checked. False if the steps cannot be one. */
bool turn_spell(const SgfTurn *turn, const ZertzGame *game, char move[ZERTZ_MOVE_SIZE],
                Problem *problem);

#endif
