/* A set of positions, in which those are one that differ only by a turn, a mirror or a shift of the
 * rings, or by which player is which. */
#ifndef REVIEW_POSITION_SET_H
#define REVIEW_POSITION_SET_H

#include "zertz/game.h"

/* Starts as all zeros. */
typedef struct {
    void *tree;
} PositionSet;

void position_set_add(PositionSet *set, const ZertzGame *game);
bool position_set_has(const PositionSet *set, const ZertzGame *game);
void position_set_clear(PositionSet *set);

#endif
