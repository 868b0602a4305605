/* Set-wise geometry: each function answers for all cells at once. */
#ifndef RULES_BITS_H
#define RULES_BITS_H

#include "rules/frame.h"
#include "tables.h"

/* The cells whose neighbour in `direction` is in `set`. */
static inline Bits bits_facing(Bits set, int direction) {
    int by = frame_rotation(direction);
    return (set >> by | set << (CELLS - by)) & HAS_NEIGHBOUR[direction];
}

#ifdef KERNELS_AVX2
#include "rules/bits_avx2.h"
#else
#include "rules/bits_portable.h"
#endif

/* The marbles whose group of rings has no vacant ring. */
static inline Bits bits_isolated(Bits marbles, Bits vacant) {
    for (Bits reached = vacant; marbles && reached;) {
        reached = bits_near(reached) & marbles;
        marbles &= ~reached;
    }
    return marbles;
}

#endif
