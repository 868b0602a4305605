/* Numbers for a position and its moves that stay the same when it is turned, mirrored or shifted.
 * Libraries hold them, so a change to either needs a new version of the schema. */
#ifndef LIBRARY_CANONICAL_H
#define LIBRARY_CANONICAL_H

#include "rules/symmetry.h"

enum { CANONICAL_NO_MOVE = 0 };

typedef struct {
    int64_t key; /* a hash of the least of the position's twelve images, with its rules */
    Bits occupied;
    int count;                                  /* of the symmetries that give that image */
    uint8_t place[MAX_SYMMETRIES][NO_CELL + 1]; /* where each of them puts each ring */
} Canonical;

void canonical_find(const Position *position, Canonical *canonical);
/* Two moves have the same number only if a symmetry of the position makes them alike. */
int64_t canonical_move(const Canonical *canonical, Move move);

#endif
