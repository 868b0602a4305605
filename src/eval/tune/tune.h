/* tune_eval: fits the evaluation's weights to self-play (docs/evaluation.md). */
#ifndef EVAL_TUNE_TUNE_H
#define EVAL_TUNE_TUNE_H

#include <stdio.h>

#include "eval/eval.h"

/* A sample is one line: the variant, the position, the search's score and the game's result (0, 0.5
 * or 1), with tabs between. Both numbers are for the side to move. */
#define SAMPLES_HEADER "# zertz tuning samples 1\n"

typedef struct {
    float score, result;
    int count;
    uint16_t terms[MAX_TERMS];
} Sample;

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
int tune_play(int games, int nodes, uint64_t seed);
int tune_fit(FILE *samples);

void tune_print(const double weights[WEIGHT_COUNT]);

#endif
