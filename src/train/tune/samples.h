/* Reads the positions that zertz selfplay writes. */
#ifndef TRAIN_TUNE_SAMPLES_H
#define TRAIN_TUNE_SAMPLES_H

#include <stdio.h>

#include "rules/position.h"

enum { SAMPLE_MATE = 30000, NO_RESULT = -1 };

typedef struct {
    int game;
    Position position;
    int score;  /* a proven win is SAMPLE_MATE less its plies */
    int result; /* in half points, or NO_RESULT */
    bool calm;  /* the best move neither gives nor takes anything */
} Sample;

typedef bool SampleVisitor(const Sample *sample, void *context);

/* Visits the samples of each whole game, in any number of joined files. False, with a message,
 * after a bad line; and if the visitor returns false. */
bool samples_read(FILE *file, SampleVisitor *visit, void *context);

#endif
