/* The kernels of layers_portable.h in WebAssembly's SIMD, eight units to a vector. */
#ifndef EVAL_NET_LAYERS_WASM_H
#define EVAL_NET_LAYERS_WASM_H

#include <wasm_simd128.h>

#include "eval/net/network.h"

enum { SUM_VECTORS = WIDTH / 8, HIDDEN_VECTORS = HIDDEN / 4 };

typedef struct {
    v128_t part[SUM_VECTORS];
} Sums;

static inline v128_t load(const void *start, int index) {
    return wasm_v128_load((const v128_t *)start + index);
}

static inline void sums_add(Sums *sums, const int16_t row[WIDTH]) {
    for (int i = 0; i < SUM_VECTORS; i++)
        sums->part[i] = wasm_i16x8_add(sums->part[i], load(row, i));
}

static inline void sums_subtract(Sums *sums, const int16_t row[WIDTH]) {
    for (int i = 0; i < SUM_VECTORS; i++)
        sums->part[i] = wasm_i16x8_sub(sums->part[i], load(row, i));
}

static inline void hidden_layer(const Layers *layers, const Sums *sums, int16_t hidden[HIDDEN]) {
    int32_t pairs[WIDTH / 2];
    for (int i = 0; i < SUM_VECTORS; i++) {
        v128_t active = wasm_i16x8_max(sums->part[i], wasm_i16x8_splat(0));
        wasm_v128_store(pairs + 4 * i, wasm_i16x8_min(active, wasm_i16x8_splat(MOST_ACTIVE)));
    }
    v128_t total[HIDDEN_VECTORS];
    for (int j = 0; j < HIDDEN_VECTORS; j++) total[j] = load(layers->hidden_bias, j);
    for (int i = 0; i < WIDTH / 2; i++) {
        v128_t pair = wasm_i32x4_splat(pairs[i]);
        for (int j = 0; j < HIDDEN_VECTORS; j++)
            total[j] =
                wasm_i32x4_add(total[j], wasm_i32x4_dot_i16x8(pair, load(layers->hidden[i], j)));
    }
    for (int j = 0; j < HIDDEN_VECTORS; j += 2) {
        v128_t both = wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(total[j], HIDDEN_SHIFT),
                                              wasm_i32x4_shr(total[j + 1], HIDDEN_SHIFT));
        wasm_v128_store(hidden + 4 * j, wasm_i16x8_max(both, wasm_i16x8_splat(0)));
    }
}

static inline int64_t output_sum(const int16_t weights[HIDDEN], const int16_t hidden[HIDDEN]) {
    int64_t total = 0;
    for (int i = 0; i < HIDDEN; i++) total += (int64_t)hidden[i] * weights[i];
    return total;
}

#endif
