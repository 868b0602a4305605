/* The kernels of bits.h for any CPU. bits_avx2.h has their twins. */
#ifndef RULES_BITS_PORTABLE_H
#define RULES_BITS_PORTABLE_H

#include "rules/bits.h"

/* The cells next to a member of `set`. */
static inline Bits bits_near(Bits set) {
    Bits near = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++) near |= bits_facing(set, d);
    return near;
}

/* The rings that could slide out: two adjacent neighbours are missing. Vacant, they are free. */
static inline Bits bits_exposed(Bits rings) {
    Bits held = rings;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++)
        held &= bits_facing(rings, d) | bits_facing(rings, (d + 1) % DIRECTIONS);
    return rings & ~held;
}

/* The cells that see, in a straight line, a member of `first` and then a member of `second`. */
static inline Bits bits_in_line(Bits first, Bits second) {
    Bits found = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++) found |= bits_facing(first & bits_facing(second, d), d);
    return found;
}

/* The rings whose removal would expose a member of `held`: the two share a missing neighbour. */
static inline Bits bits_holding(Bits held, Bits rings) {
    Bits found = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++)
        found |= bits_facing(held, d) & ~(bits_facing(rings, (d + 1) % DIRECTIONS) &
                                          bits_facing(rings, (d + 5) % DIRECTIONS));
    return found & rings;
}

#endif
