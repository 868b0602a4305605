/* One thread's evaluation: by a network, or by the hand-written terms. */
#ifndef EVAL_JUDGE_H
#define EVAL_JUDGE_H

#include "eval/net/network.h"

typedef struct {
    const Network *network; /* NULL for the hand-written evaluation */
    Bits planes[PLANES];    /* of the position judged last */
    int16_t sums[WIDTH];    /* the rows of their cells */
} Judge;

static inline Judge judge_with(const Network *network) { return (Judge){.network = network}; }

/* For the side to move. Neither player may have a set. `suspicion` is how far the score should
 * count on a winning run that the network senses: fully where nobody looks for it. */
enum { FULL_SUSPICION = 16 };
int judge_position(Judge *judge, const Position *position, int suspicion) PER_CPU(judge_position);

/* The odds, as a score, that a short search finds a win for the mover. There must be a network. */
int judge_winning_run(Judge *judge, const Position *position) PER_CPU(judge_winning_run);

#endif
