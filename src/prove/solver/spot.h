/* A position in the solver, with as much of the way there as could make it a draw. */
#ifndef PROVE_SOLVER_SPOT_H
#define PROVE_SOLVER_SPOT_H

#include <stddef.h>

#include "rules/mix.h"
#include "rules/moves.h"

enum { CUES = (NO_CELL + 1) * COLOURS };

typedef struct Spot {
    Position position;
    const struct Spot *before; /* NULL if no earlier position can come again */
    uint64_t past;             /* a hash of those that can */
    bool repeats;              /* no proof may lead here */
    int cue;                   /* the last placement's cell and colour */
} Spot;

/* It works in place, because copying a position that has just been changed stalls the CPU. */
static inline void spot_play(Spot *next, const Spot *spot, Move move) {
    next->position = spot->position;
    position_play(&next->position, move);
    bool reversible = (!position_total(&spot->position, POOL) || move.kind == MOVE_PASS) &&
                      next->position.rings == spot->position.rings;
    next->before = reversible ? spot : NULL;
    next->past = reversible ? spot->past + mix(spot->position.key) : 0;
    next->cue = move.to * COLOURS + move.colour;
    next->repeats = false;
    for (const Spot *earlier = next->before; earlier; earlier = earlier->before)
        next->repeats |= earlier->position.key == next->position.key;
}

/* What holds after one past need not hold after another, so they share no facts. */
static inline uint64_t spot_key(const Spot *spot) { return spot->position.key + spot->past; }

static inline bool spot_places(const Spot *spot) {
    const Position *position = &spot->position;
    return !position_jumpers(position) && moves_colours(position) && position_vacant(position);
}

#endif
