/* A loser's moves, in the order in which a certificate answers them. */
#ifndef SEARCH_PROVER_DEFENCES_H
#define SEARCH_PROVER_DEFENCES_H

#include "search/prover/node.h"

typedef struct {
    Move *moves; /* for the caller to free */
    int count, stride;
} Defences;

/* With `merges_twins`, only the first of the moves that a symmetry makes alike is listed. `moves`
 * is NULL without the memory. */
Defences defences_list(const SolverNode *node, bool merges_twins);

/* The index of the move to try `turn`th. Any stretch of this order is a fair sample. */
static inline int defences_pick(const Defences *defences, int turn) {
    return (int)((int64_t)turn * defences->stride % defences->count);
}

#endif
