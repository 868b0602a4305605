/* The kernels of bits_portable.h, with one direction to a lane. A vector holds every other
 * direction, so two cover all six; the fourth lane repeats the first. */
#ifndef RULES_BITS_AVX2_H
#define RULES_BITS_AVX2_H

#include <immintrin.h>

#include "rules/bits.h"

typedef Bits Lanes __attribute__((vector_size(32)));

static inline Lanes lanes_of(Bits set) { return (Lanes){set, set, set, set}; }

/* bits_facing() in directions `first`, `first` + 2 and `first` + 4. */
static inline Lanes lanes_facing(Lanes sets, int first) {
    int a = first, b = (first + 2) % DIRECTIONS, c = (first + 4) % DIRECTIONS;
    Lanes by = {(Bits)frame_rotation(a), (Bits)frame_rotation(b), (Bits)frame_rotation(c),
                (Bits)frame_rotation(a)};
    Lanes inside = {HAS_NEIGHBOUR[a], HAS_NEIGHBOUR[b], HAS_NEIGHBOUR[c], HAS_NEIGHBOUR[a]};
    return (sets >> by | sets << (CELLS - by)) & inside;
}

static inline Bits lanes_union(Lanes sets) {
    __m128i half =
        _mm256_castsi256_si128((__m256i)sets) | _mm256_extracti128_si256((__m256i)sets, 1);
    return (Bits)_mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half));
}

static inline Bits bits_near(Bits set) {
    return lanes_union(lanes_facing(lanes_of(set), 0) | lanes_facing(lanes_of(set), 3));
}

static inline Bits bits_exposed(Bits rings) {
    Lanes all = lanes_of(rings);
    Lanes held = lanes_facing(all, 0) | (lanes_facing(all, 1) & lanes_facing(all, 5));
    return rings & lanes_union(~held);
}

static inline Bits bits_in_line(Bits first, Bits second) {
    Lanes near = lanes_of(first), far = lanes_of(second);
    return lanes_union(lanes_facing(near & lanes_facing(far, 0), 0) |
                       lanes_facing(near & lanes_facing(far, 3), 3));
}

static inline Bits bits_holding(Bits held, Bits rings) {
    Lanes wanted = lanes_of(held), all = lanes_of(rings);
    Lanes even = lanes_facing(wanted, 0) & ~(lanes_facing(all, 1) & lanes_facing(all, 5));
    Lanes odd = lanes_facing(wanted, 1) & ~(lanes_facing(all, 0) & lanes_facing(all, 2));
    return lanes_union(even | odd) & rings;
}

#endif
