/* Marbles, counted by colour. */
#ifndef REVIEW_MARBLES_H
#define REVIEW_MARBLES_H

#include "zertz/game.h"

typedef struct {
    int of[ZERTZ_BLACK + 1];
} Marbles;

Marbles marbles_held(const ZertzGame *game, ZertzOwner owner);
int marbles_total(Marbles marbles);
/* The fewest that would give the player a set. */
Marbles marbles_lacking(const ZertzGame *game, ZertzOwner player);

#endif
