/* Writes a game's moves in ZEN. */
#ifndef BENCH_MATCH_MOVETEXT_H
#define BENCH_MATCH_MOVETEXT_H

#include <stdio.h>

#include "zertz/game.h"

enum { MAX_COLUMNS = 9 };

typedef struct {
    FILE *out;
    char *text;
    size_t size;
    int width;  /* of the line so far */
    int number; /* of the next move; a number covers one move of each player */
    /* ZEN names cells from the rings of the starting position, not from the full board. */
    int first_column, first_row[MAX_COLUMNS];
} Movetext;

void movetext_begin(Movetext *movetext, const ZertzGame *start);
/* Call it before the move, which must be legal, is played. */
void movetext_add_move(Movetext *movetext, ZertzGame *game, const char *move);
/* Any text will do: nothing in it can end the comment or control a terminal. */
void movetext_add_comment(Movetext *movetext, const char *text);
/* Adds the result, and returns the text for the caller to free. */
char *movetext_end(Movetext *movetext, ZertzResult result);

/* ZEN has no mark for a draw, so that is "*". */
const char *movetext_result(ZertzResult result);

#endif
