/* The rotations and reflections that map a position onto itself, on a board of any shape. */
#ifndef RULES_SYMMETRY_H
#define RULES_SYMMETRY_H

#include "rules/position.h"

enum { MAX_SYMMETRIES = 12 };

typedef struct {
    int count; /* the identity is left out */
    uint8_t image[MAX_SYMMETRIES][NO_CELL + 1];
} Symmetries;

void symmetry_find(const Position *position, Symmetries *found);

/* True for exactly one of each family of placements that the symmetries make alike. */
bool symmetry_is_first(const Symmetries *symmetries, int cell, int ring);

#endif
