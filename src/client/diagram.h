/* A position as text: the board, the pool, and what each player holds and needs. */
#ifndef CLIENT_DIAGRAM_H
#define CLIENT_DIAGRAM_H

#include <stdio.h>

#include "zertz/game.h"

typedef struct {
    bool coloured;
    const char *players[2]; /* names of up to 8 characters */
} DiagramStyle;

void diagram_print(FILE *stream, const ZertzGame *game, const DiagramStyle *style);

/* Is standard output a terminal that shows colour, and has the user not set NO_COLOR? */
bool diagram_wants_colour(void);

#endif
