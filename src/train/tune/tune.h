/* tune_eval: fits the hand-written evaluation to self-play, and feeds the network's trainer. */
#ifndef TRAIN_TUNE_TUNE_H
#define TRAIN_TUNE_TUNE_H

#include <stdio.h>

#include "eval/eval.h"

/* One of the tables in Weights. Unused dimensions are 1. */
typedef struct {
    const char *name;
    int first, size[4];
    unsigned ordered; /* a bit for each dimension in which neighbours should have like weights */
} Term;

extern const Term TERMS[];
extern const int TERM_COUNT;

static inline int term_length(const Term *term) {
    return term->size[0] * term->size[1] * term->size[2] * term->size[3];
}

/* Each returns the exit status. */
int tune_rows(FILE *samples, const char *network_path);
int tune_lessons(FILE *samples, uint64_t seed);
int tune_attempts(FILE *samples, uint64_t seed);
int tune_fit(FILE *samples);

void tune_print(const double weights[WEIGHT_COUNT]);

#endif
