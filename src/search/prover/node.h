/* A position in the solver, with those before it that could still be repeated. */
#ifndef SEARCH_PROVER_NODE_H
#define SEARCH_PROVER_NODE_H

#include <stddef.h>

#include "rules/mix.h"
#include "rules/moves.h"

enum { PLACEMENTS = (NO_CELL + 1) * COLOURS };

typedef struct SolverNode {
    Position position;
    const struct SolverNode *before; /* NULL if no earlier position can come again */
    uint64_t past;                   /* a hash of those that can */
    bool repeats;                    /* no proof may lead here */
    int placement;                   /* the last placement's cell and colour */
} SolverNode;

/* It works in place, because copying a position that has just been changed stalls the CPU. */
static inline void solver_node_play(SolverNode *next, const SolverNode *node, Move move) {
    next->position = node->position;
    position_play(&next->position, move);
    bool reversible = (!position_total(&node->position, POOL) || move.kind == MOVE_PASS) &&
                      next->position.rings == node->position.rings;
    next->before = reversible ? node : NULL;
    next->past = reversible ? node->past + mix(node->position.key) : 0;
    next->placement = move.to * COLOURS + move.colour;
    next->repeats = false;
    for (const SolverNode *earlier = next->before; earlier; earlier = earlier->before)
        next->repeats |= earlier->position.key == next->position.key;
}

/* Graph-history interaction: a result depends on which positions may be repeated, so the key
 * includes them. */
static inline uint64_t solver_node_key(const SolverNode *node) {
    return node->position.key + node->past;
}

#endif
