/* A position as text: the board, the pool, and what each player holds and needs. */
#ifndef CLIENT_DIAGRAM_H
#define CLIENT_DIAGRAM_H

#include "zertz/game.h"

typedef struct {
    bool coloured;
    const char *players[2]; /* names of up to 8 characters */
} DiagramStyle;

typedef struct {
    char text[4096];
} Diagram;

Diagram diagram_of(const ZertzGame *game, const DiagramStyle *style);

/* Is standard output a terminal that shows colour, and has the user not set NO_COLOR? */
bool diagram_wants_colour(void);

#endif
