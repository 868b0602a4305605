/* One game of the engine against itself, with side lines that sample what a search evaluates. */
#ifndef TRAIN_DATAGEN_H
#define TRAIN_DATAGEN_H

#include <stdio.h>

#include "train/labeller.h"

typedef struct {
    Labeller *labeller;
    int64_t nodes; /* for each search of a side line */
    uint64_t seed;
} Datagen;

/* Plays game `number`, which depends on the seed and the labeller alone. Returns how many positions
 * it wrote. */
int datagen_play(const Datagen *datagen, int64_t number, FILE *file);

#endif
