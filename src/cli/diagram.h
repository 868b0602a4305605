/* A position as text: the board, the pool, and what each player holds and needs. */
#ifndef CLI_DIAGRAM_H
#define CLI_DIAGRAM_H

#include <stdio.h>

#include "zertz/game.h"

typedef struct {
    bool coloured;
    const char *players[2]; /* names of up to 8 characters */
} DiagramStyle;

void diagram_print(FILE *stream, const ZertzGame *game, const DiagramStyle *style);

/* "white", "grey" or "black". */
const char *colour_name(ZertzColour colour);

#endif
