/* A sequence of moves from the root. */
#ifndef SEARCH_LINE_H
#define SEARCH_LINE_H

#include <string.h>

#include "rules/move.h"
#include "search/score.h"

typedef struct {
    int length;
    Move moves[MAX_PLY];
} Line;

/* `line` becomes `first` and then `rest`, which must be shorter than MAX_PLY. */
static inline void line_join(Line *line, Move first, const Line *rest) {
    line->moves[0] = first;
    memcpy(line->moves + 1, rest->moves, (size_t)rest->length * sizeof(Move));
    line->length = rest->length + 1;
}

#endif
