/* Where sacrifices can take a marble. The defender jumps only one way if the other is off the
 * board or blocked, so marbles travel along and in from the edge, and not at all deep inside. */
#ifndef SEARCH_RUN_JOURNEY_H
#define SEARCH_RUN_JOURNEY_H

#include "rules/bits.h"

enum { STAGES = 4 };

/* The cells within each stage: about that many sacrifices, counting from 1. */
typedef struct {
    Bits within[STAGES];
} Journey;

/* The marble jumps, or is jumped by one that takes its role. No ring of `solid` can be removed to
 * block the other jump. */
static inline Bits journey_step(Bits from, Bits rings, Bits solid) {
    Bits to = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++) {
        Bits jumps = from & ~bits_facing(solid, d);
        Bits is_jumped = from & bits_facing(rings & ~bits_facing(solid, d), d);
        to |= bits_facing((bits_facing(jumps, d) & rings) | is_jumped, d);
    }
    return to & rings;
}

/* A block behind the outer rings costs about as much as a further sacrifice. */
static inline Journey journey_from(int cell, Bits rings) {
    Bits inner = rings & ~bits_exposed(rings), core = inner & ~bits_exposed(inner);
    Bits first = journey_step(bit(cell), rings, inner);
    Bits second = first | journey_step(first, rings, inner) | journey_step(bit(cell), rings, core);
    Bits third = second | journey_step(second, rings, inner);
    return (Journey){{first, second, third, third | journey_step(third, rings, core)}};
}

/* The first stage that reaches one of `cells`, or STAGES. */
static inline int journey_stage(const Journey *journey, Bits cells) {
    int stage = 0;
#pragma GCC unroll 4
    for (int i = 0; i < STAGES; i++) stage += !(journey->within[i] & cells);
    return stage;
}

#endif
