/* One thread's evaluation: by a network, or by the hand-written terms. */
#ifndef EVAL_EVALUATOR_H
#define EVAL_EVALUATOR_H

#include "eval/net/network.h"

typedef struct {
    const Network *network; /* NULL for the hand-written evaluation */
    Bits planes[PLANES];    /* of the position judged last */
    int16_t sums[WIDTH];    /* the rows of their cells */
} Evaluator;

static inline Evaluator evaluator_with(const Network *network) {
    return (Evaluator){.network = network};
}

/* For the side to move. Neither player may have a set. `blend` is how far the score should
 * count on a winning run that the network senses: fully where nobody looks for it. */
enum { FULL_BLEND = 16 };
int evaluate(Evaluator *evaluator, const Position *position, int blend) PER_CPU(evaluate);

/* The odds, as a score, that a short search finds a win for the mover. There must be a network. */
int evaluate_winning_run(Evaluator *evaluator, const Position *position)
    PER_CPU(evaluate_winning_run);

#endif
