/* The kernels of layers_portable.h, sixteen units to a register. */
#ifndef EVAL_NET_LAYERS_AVX2_H
#define EVAL_NET_LAYERS_AVX2_H

#include <immintrin.h>

#include "eval/net/network.h"

enum { REGISTERS = WIDTH / 16 };
_Static_assert(HIDDEN == 16, "the hidden layer fills two registers");

typedef struct {
    __m256i part[REGISTERS];
} Sums;

static inline __m256i load(const void *start, int index) {
    return _mm256_load_si256((const __m256i *)start + index);
}

static inline void sums_add(Sums *sums, const int16_t row[WIDTH]) {
    for (int i = 0; i < REGISTERS; i++)
        sums->part[i] = _mm256_add_epi16(sums->part[i], load(row, i));
}

static inline void sums_subtract(Sums *sums, const int16_t row[WIDTH]) {
    for (int i = 0; i < REGISTERS; i++)
        sums->part[i] = _mm256_sub_epi16(sums->part[i], load(row, i));
}

static inline void hidden_layer(const Layers *layers, const Sums *sums, int32_t hidden[HIDDEN]) {
    _Alignas(__m256i) int32_t pairs[WIDTH / 2];
    for (int i = 0; i < REGISTERS; i++) {
        __m256i active = _mm256_max_epi16(sums->part[i], _mm256_setzero_si256());
        ((__m256i *)pairs)[i] = _mm256_min_epi16(active, _mm256_set1_epi16(MOST_ACTIVE));
    }
    __m256i low = load(layers->hidden_bias, 0), high = load(layers->hidden_bias, 1);
    for (int i = 0; i < WIDTH / 2; i++) {
        __m256i pair = _mm256_set1_epi32(pairs[i]);
        low = _mm256_add_epi32(low, _mm256_madd_epi16(pair, load(layers->hidden[i], 0)));
        high = _mm256_add_epi32(high, _mm256_madd_epi16(pair, load(layers->hidden[i], 1)));
    }
    _mm256_storeu_si256((__m256i *)hidden, low);
    _mm256_storeu_si256((__m256i *)hidden + 1, high);
}

#endif
