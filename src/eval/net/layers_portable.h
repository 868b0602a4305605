/* The network's kernels, in plain C. */
#ifndef EVAL_NET_LAYERS_PORTABLE_H
#define EVAL_NET_LAYERS_PORTABLE_H

#include "eval/net/network.h"

typedef struct {
    int16_t units[WIDTH];
} Sums;

/* Unless these loops are unrolled, gcc merges them with the caller's, and then uses no vectors. */
static inline void sums_add(Sums *sums, const int16_t row[WIDTH]) {
#pragma GCC unroll 64
    for (int i = 0; i < WIDTH; i++) sums->units[i] = (int16_t)(sums->units[i] + row[i]);
}

static inline void sums_subtract(Sums *sums, const int16_t row[WIDTH]) {
#pragma GCC unroll 64
    for (int i = 0; i < WIDTH; i++) sums->units[i] = (int16_t)(sums->units[i] - row[i]);
}

static inline int16_t hidden_unit(int32_t sum) {
    return (int16_t)clamp_int(sum >> HIDDEN_SHIFT, 0, INT16_MAX);
}

static inline int64_t output_sum(const int16_t weights[HIDDEN], const int16_t hidden[HIDDEN]) {
    int64_t total = 0;
    for (int i = 0; i < HIDDEN; i++) total += (int64_t)hidden[i] * weights[i];
    return total;
}

/* The weights are read in the order of memory, without a branch, so that compilers vectorise it. */
static inline void hidden_layer(const Layers *layers, const Sums *sums, int16_t hidden[HIDDEN]) {
    int16_t active[WIDTH];
    uint32_t halves[HIDDEN][2] = {0};
    for (int i = 0; i < WIDTH; i++) active[i] = (int16_t)clamp_int(sums->units[i], 0, MOST_ACTIVE);
    for (int i = 0; i < WIDTH; i += 2)
        for (int j = 0; j < HIDDEN; j++) {
            halves[j][0] += (uint32_t)(active[i] * layers->hidden[i / 2][j][0]);
            halves[j][1] += (uint32_t)(active[i + 1] * layers->hidden[i / 2][j][1]);
        }
    for (int j = 0; j < HIDDEN; j++)
        hidden[j] =
            hidden_unit((int32_t)((uint32_t)layers->hidden_bias[j] + halves[j][0] + halves[j][1]));
}

#endif
