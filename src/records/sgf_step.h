/* Boardspace records each action at the table as a step: P0[12 RtoB 2 0 D 4]. */
#ifndef RECORDS_SGF_STEP_H
#define RECORDS_SGF_STEP_H

#include "base/problem.h"

enum { SEAT_TABLE = -1, NOT_A_STEP = -2, RACK_POOL = 2, COLOURS_OF_MARBLE = 3 };

typedef enum {
    STEP_NOTHING, /* a name, a clock, an offer */
    STEP_RACK_TO_BOARD,
    STEP_BOARD_TO_BOARD,
    STEP_BOARD_TO_RACK,
    STEP_RACK_TO_RACK,
    STEP_REMOVE_RING,
    STEP_RESTORE_RING,
    STEP_HESITATE, /* may take back a part of the turn, or nothing */
    STEP_RESET,
    STEP_DONE,
    STEP_PASS,
    STEP_START,
    STEP_EDIT,
    STEP_SET_BOARD,
    STEP_RESIGN,
    STEP_WIN_ON_TIME,
    STEP_LOSE_ON_TIME,
    STEP_ACCEPT_DRAW
} Verb;

typedef struct {
    char name[4]; /* such as "d4"; empty for no cell */
} SgfCell;

typedef struct {
    Verb verb;
    int seat;   /* 0, 1 or SEAT_TABLE */
    int colour; /* a ZertzColour */
    int racks[2];
    SgfCell cells[2]; /* each list in the order of writing */
    const char *rest; /* the text after the verb */
} SgfStep;

/* The seat that a property's item belongs to, or NOT_A_STEP. */
int step_seat(const char *item);
/* Does such an item describe the player, with a word that is no step: P0[country Belgium]? Outside
 * the game's first node, a mistyped step must not pass for that. */
bool step_describes_player(const char *item, bool in_first_node);
/* Reads such an item. After Start, `seat` is the one that starts. */
bool step_parse(const char *item, SgfStep *step, Problem *problem);

bool cell_equal(SgfCell one, SgfCell other);

#endif
