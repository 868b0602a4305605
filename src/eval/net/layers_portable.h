/* The network's kernels, in plain C. */
#ifndef EVAL_NET_LAYERS_PORTABLE_H
#define EVAL_NET_LAYERS_PORTABLE_H

#include "eval/net/network.h"

typedef struct {
    int16_t units[WIDTH];
} Sums;

static inline void sums_add(Sums *sums, const int16_t row[WIDTH]) {
    for (int i = 0; i < WIDTH; i++) sums->units[i] = (int16_t)(sums->units[i] + row[i]);
}

static inline void sums_subtract(Sums *sums, const int16_t row[WIDTH]) {
    for (int i = 0; i < WIDTH; i++) sums->units[i] = (int16_t)(sums->units[i] - row[i]);
}

static inline void hidden_layer(const Layers *layers, const Sums *sums, int32_t hidden[HIDDEN]) {
    for (int j = 0; j < HIDDEN; j++) hidden[j] = layers->hidden_bias[j];
    for (int i = 0; i < WIDTH; i++) {
        int active = clamp_int(sums->units[i], 0, MOST_ACTIVE);
        for (int j = 0; active && j < HIDDEN; j++)
            hidden[j] = (int32_t)((uint32_t)hidden[j] +
                                  (uint32_t)(active * layers->hidden[i / 2][j][i % 2]));
    }
}

#endif
