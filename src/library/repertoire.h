/* The openings that go badly for a player. It needs the games' results only, and no review. */
#ifndef LIBRARY_REPERTOIRE_H
#define LIBRARY_REPERTOIRE_H

#include "library/explore.h"
#include "library/selection.h"

typedef struct {
    char line[64]; /* one ply or two, as in the latest of its games */
    int rings, seat;
    ResultCounts counts;
    bool is_refuted;  /* it is the player's own first move, and the opening table has it as lost */
    double shortfall; /* in points, against the player's usual score */
} WeakOpening;

/* Fills in up to `most`, the worst first, and returns how many. */
int repertoire_weaknesses(Library *library, const Selection *selection, double usual_score,
                          WeakOpening *worst, int most);

#endif
