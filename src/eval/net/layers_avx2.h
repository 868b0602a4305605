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

static inline void hidden_layer(const Layers *layers, const Sums *sums, int16_t hidden[HIDDEN]) {
    _Alignas(__m256i) int32_t pairs[WIDTH / 2];
    for (int i = 0; i < REGISTERS; i++) {
        __m256i active = _mm256_max_epi16(sums->part[i], _mm256_setzero_si256());
        ((__m256i *)pairs)[i] = _mm256_min_epi16(active, _mm256_set1_epi16(MOST_ACTIVE));
    }
    __m256i low = load(layers->hidden_bias, 0), high = load(layers->hidden_bias, 1);
#pragma GCC unroll 8
    for (int i = 0; i < WIDTH / 2; i++) {
        __m256i pair = _mm256_set1_epi32(pairs[i]);
        low = _mm256_add_epi32(low, _mm256_madd_epi16(pair, load(layers->hidden[i], 0)));
        high = _mm256_add_epi32(high, _mm256_madd_epi16(pair, load(layers->hidden[i], 1)));
    }
    __m256i both = _mm256_packs_epi32(_mm256_srai_epi32(low, HIDDEN_SHIFT),
                                      _mm256_srai_epi32(high, HIDDEN_SHIFT));
    both = _mm256_permute4x64_epi64(both, _MM_SHUFFLE(3, 1, 2, 0));
    _mm256_storeu_si256((__m256i *)hidden, _mm256_max_epi16(both, _mm256_setzero_si256()));
}

static inline int64_t output_sum(const int16_t weights[HIDDEN], const int16_t hidden[HIDDEN]) {
    __m256i pairs =
        _mm256_madd_epi16(load(weights, 0), _mm256_loadu_si256((const __m256i *)hidden));
    __m256i four = _mm256_cvtepi32_epi64(_mm256_castsi256_si128(pairs)) +
                   _mm256_cvtepi32_epi64(_mm256_extracti128_si256(pairs, 1));
    __m128i two = _mm256_castsi256_si128(four) + _mm256_extracti128_si256(four, 1);
    return two[0] + two[1];
}

#endif
