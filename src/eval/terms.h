/* The terms of the evaluation. Each is a table of weights, of which a position picks one entry
 * (or one for each marble). A role is MOVER or WAITER; "need" is the fewest marbles that would
 * complete one of a player's sets that can still be had. */
#ifndef EVAL_TERMS_H
#define EVAL_TERMS_H

#include "rules/variant.h"

enum { MOVER, WAITER, ROLES };
enum { EACH_COLOUR = COLOURS, ROUTES }; /* the ways to win */
enum { HOLDINGS = 4 * 5 * 6, NEEDS = 7 };

/* Every weight counts for the mover, in hundredths of a black marble. */
typedef struct {
    int16_t holding[ROLES][HOLDINGS];   /* the marbles captured; the run search sees only this */
    int16_t route[ROLES][ROUTES][10];   /* marbles still needed that way, 0 if it is closed */
    int16_t race[NEEDS][NEEDS];         /* the mover's need against the waiter's */
    int16_t stock[ROLES][NEEDS][8];     /* marbles on the board: a run can win those, plus one */
    int16_t shortfall[ROLES][NEEDS][6]; /* needed marbles that are not on the board */
    int16_t afford[ROLES][NEEDS][12];   /* marbles that can be given before the opponent wins */
    int16_t size[ROLES][NEEDS][8];      /* rings left, in eights */
    int16_t pocket[ROLES][NEEDS][6];    /* how cheaply a vacant corner can be cut off */
    int16_t marble[ROLES][6][7];        /* need for its colour, by the rings around it */
    int16_t levers[NEEDS][8];           /* placements that leave the waiter a single jump */
    int16_t quiet_cells[12];            /* placements that leave no jump */
    int16_t pool[COLOURS][5];
} Weights;

enum { WEIGHT_COUNT = sizeof(Weights) / sizeof(int16_t) };

extern const Weights WEIGHTS;

/* For a player without a set. Blitz is the standard game with one of each colour for a start. */
static inline int holding_index(Variant variant, const uint8_t held[COLOURS]) {
    return held[WHITE] * 30 + held[GREY] * 6 + held[BLACK] + (variant == BLITZ ? 37 : 0);
}

#endif
