/* What happens in a winning line, counted so that it can be told in words. */
#ifndef REVIEW_LINE_SUMMARY_H
#define REVIEW_LINE_SUMMARY_H

#include "zertz/game.h"

typedef struct {
    int of[ZERTZ_BLACK + 1];
} Marbles;

Marbles marbles_held(const ZertzGame *game, ZertzOwner owner);
int marbles_total(Marbles marbles);
/* Plays a legal move, and returns what its player took by it. */
Marbles marbles_taken(ZertzGame *game, const char *move);

typedef struct {
    Marbles given;      /* to the loser, in forced jumps */
    Marbles last_taken; /* by the line's last move */
    bool ends_in_jump;
    bool complete;  /* the line reaches the end of the game */
    int free_moves; /* the loser's turns with no jump due */
    int choices;    /* the loser's turns with several jumps */
} LineSummary;

/* Plays `line` in `game`. */
LineSummary summarise_line(ZertzGame *game, const char *line, ZertzOwner winner);

#endif
