/* How a winning line works. All of it is read off the line by the rules, with no search, so it is
 * true of that line. explain.h puts it in words. */
#ifndef REVIEW_COMBINATION_H
#define REVIEW_COMBINATION_H

#include "review/marbles.h"
#include "review/themes.h"
#include "rules/history.h"

/* Where a marble has come from. One that is placed in order to jump another takes over its past. */
typedef struct {
    int origin, colour; /* at the line's start, or when it was placed */
    int sacrifices;     /* that have moved it */
} Provenance;

/* One ply. */
typedef struct {
    const char *token;
    const Position *before, *after;
    Move move;
    bool attacks;                 /* it is the winner's */
    bool sacrifices;              /* it is a placement of the winner's that leaves a jump due */
    bool has_choice;              /* it is one of several jumps */
    int first_over;               /* of a jump: the first cell that it passes */
    Bits taken;                   /* where the marbles stood that it captures */
    Marbles marbles;              /* the same, by colour */
    Provenance provenance[CELLS]; /* of the marbles on the board, with the one that it places */

    /* The winner's next capture, which may be this move: its cells, and the rings that the winner
     * removes to cut them off. */
    Bits target, moat;

    /* What the winner's removal does. With none of these it is spare, in this line. */
    bool digs;        /* the ring borders a group that is cut off later */
    int frees;        /* NO_CELL, or a ring of a moat or a block that this one was holding */
    int blocked_from; /* NO_CELL, or where a marble could have jumped from, onto the ring, */
    int blocked_step; /* and at which ply */
} CombinationStep;

typedef struct {
    ZertzGame *end; /* the game after the line */
    Board board;
    ZertzOwner winner;
    CombinationStep *steps;
    int count;
    Bits moats, blocks; /* all the rings that the winner removes for each purpose */
    int free_moves;     /* the defender's turns with no jump due */
    Themes themes;
} Combination;

/* NULL unless the line is legal, and wins the game with its last move. */
Combination *combination_new(const ZertzGame *game, const char *line);
/* Takes NULL too. */
void combination_free(Combination *combination);

/* Only the themes; none where combination_new() would give NULL. */
Themes combination_themes(const ZertzGame *game, const char *line);

/* The colour of the marble that the step takes from that cell. */
int step_colour_taken(const CombinationStep *step, int cell);

#endif
