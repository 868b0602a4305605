/* A loser's moves, in the order in which a certificate answers them. */
#ifndef PROVE_SOLVER_DEFENCES_H
#define PROVE_SOLVER_DEFENCES_H

#include "prove/solver/node.h"

typedef struct {
    Move *moves; /* for the caller to free */
    int count, stride;
} Defences;

Defences defences_list(const SolverNode *node);

/* The index of the move to try `turn`th. Any stretch of this order is a fair sample. */
static inline int defences_pick(const Defences *defences, int turn) {
    return (int)((int64_t)turn * defences->stride % defences->count);
}

#endif
