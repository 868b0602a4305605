/* Plays the steps of a scanned SGF game into a record. */
#ifndef RECORDS_SGF_PLAY_H
#define RECORDS_SGF_PLAY_H

#include "records/draft.h"
#include "records/reading.h"
#include "records/sgf_step.h"

typedef struct {
    Record *record;      /* without moves at first; its start may be changed */
    bool start_is_fixed; /* by a ZIP, or once play has begun */
    bool is_handicap;    /* marbles may be handed out before the first move */
    int first_seat;      /* of ZERTZ_PLAYER1: whoever starts, unless there is a set-up */

    /* How the main line ends. */
    ZertzResult by_rules;
    SgfStep ending;     /* STEP_NOTHING if no step ends it */
    bool ends_off_turn; /* by a Resign or WinOnTime of the player who is not on move */

    int fault_line;
    Problem fault;
} SgfGame;

bool sgf_play(SgfGame *game, const Reading *reading, const Draft *draft);

#endif
