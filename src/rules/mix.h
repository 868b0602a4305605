/* Hashing and seeded random numbers (SplitMix64). */
#ifndef RULES_MIX_H
#define RULES_MIX_H

#include <stdint.h>

static inline uint64_t mix(uint64_t x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9ULL;
    x = (x ^ x >> 27) * 0x94D049BB133111EBULL;
    return x ^ x >> 31;
}

/* Folds one more word into a hash. Cheaper than mix(); its high bits are the good ones. */
static inline uint64_t mix_in(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15ULL;
    return hash ^ hash >> 32;
}

static inline uint64_t random_next(uint64_t *state) { return mix(*state += 0x9E3779B97F4A7C15ULL); }

static inline int random_below(uint64_t *state, int bound) {
    return (int)((random_next(state) >> 32) * (uint64_t)bound >> 32);
}

/* One of the bits that are set, of which there must be some. */
static inline int random_member(uint64_t *state, uint64_t members) {
    for (int skip = random_below(state, __builtin_popcountll(members)); skip > 0; skip--)
        members &= members - 1;
    return __builtin_ctzll(members);
}

#endif
