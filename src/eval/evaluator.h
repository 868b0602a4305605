/* One thread's evaluation: by a network, or by the hand-written terms. */
#ifndef EVAL_EVALUATOR_H
#define EVAL_EVALUATOR_H

#include "eval/net/network.h"

/* A search evaluates many positions again: a run's end at each depth, and a node's moves each time
 * that it gets more. */
enum { CACHED_EVALUATIONS = 4096 };
typedef struct {
    uint64_t key;
    int16_t outputs[OUTPUTS];
} Evaluation;

typedef struct {
    const Network *network; /* NULL for the hand-written evaluation */
    Bits planes[PLANES];    /* of the position evaluated last */
    int16_t sums[WIDTH];    /* the rows of their cells */
    Evaluation *cache;      /* optional; it holds for this network alone */
} Evaluator;

static inline Evaluator evaluator_with(const Network *network) {
    return (Evaluator){.network = network};
}

/* For the side to move. Neither player may have a set. `blend` weighs the output UNSEARCHED against
 * NO_QUICK_WIN, from 0 for none of it to FULL_BLEND for all. */
enum { FULL_BLEND = 16 };
int evaluate(Evaluator *evaluator, const Position *position, int blend) PER_CPU(evaluate);

/* The odds, as a score, that a short search finds a win for the mover. There must be a network. */
int evaluate_winning_run(Evaluator *evaluator, const Position *position)
    PER_CPU(evaluate_winning_run);

#endif
