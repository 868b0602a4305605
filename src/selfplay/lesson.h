/* One game of the engine against itself, with the side trips that teach it most. */
#ifndef SELFPLAY_LESSON_H
#define SELFPLAY_LESSON_H

#include <stdio.h>

#include "zertz/zertz.h"

typedef struct {
    ZertzEngine *engine;
    ZertzGame *game;
    ZertzLimits *limits;
    uint64_t seed;
} School;

/* Plays game `number`, which depends on the seed and the engine alone. Returns how many positions
 * it wrote. */
int lesson_play(const School *school, int64_t number, FILE *file);

#endif
