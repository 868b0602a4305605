/* All arithmetic is on integers, and wraps, so that both kernels agree whatever the weights. */
#include "eval/evaluator.h"

#include <assert.h>
#include <string.h>

#ifdef KERNELS_AVX2
#include "eval/net/layers_avx2.h"
#elif defined(__wasm_simd128__)
#include "eval/net/layers_wasm.h"
#else
#include "eval/net/layers_portable.h"
#endif

/* Positions that follow each other in a search differ in a few cells. */
static Sums update_accumulator(Evaluator *evaluator, const Position *position) {
    const Network *network = evaluator->network;
    Sums sums;
    memcpy(&sums, evaluator->sums, sizeof sums);
    for (int plane = 0; plane < PLANES; plane++) {
        Bits now = inputs_plane(position, plane), before = evaluator->planes[plane];
        FOR_EACH_CELL (cell, now & ~before)
            sums_add(&sums, network->rows[INPUT(cell[plane][cell])]);
        FOR_EACH_CELL (cell, before & ~now)
            sums_subtract(&sums, network->rows[INPUT(cell[plane][cell])]);
        evaluator->planes[plane] = now;
    }
    memcpy(evaluator->sums, &sums, sizeof sums);
    return sums;
}

__attribute__((unused)) static bool accumulator_is_right(const Evaluator *evaluator,
                                                         const Position *position) {
    Evaluator fresh = evaluator_with(evaluator->network);
    update_accumulator(&fresh, position);
    return !memcmp(fresh.sums, evaluator->sums, sizeof fresh.sums);
}

static inline int output(const Layers *layers, int which, const int16_t hidden[HIDDEN]) {
    int64_t total = layers->output_bias[which] + output_sum(layers->output[which], hidden);
    return clamp_int((int)(total >> OUTPUT_SHIFT), -MAX_EVAL, MAX_EVAL);
}

static Evaluation forward(Evaluator *evaluator, const Position *position) {
    const Network *network = evaluator->network;
    uint16_t inputs[MAX_INPUTS];
    int16_t hidden[HIDDEN];
    int count = inputs_list(position, inputs);
    Sums sums = update_accumulator(evaluator, position);
    assert(count <= MAX_INPUTS && accumulator_is_right(evaluator, position));
    for (int i = 0; i < count; i++) sums_add(&sums, network->rows[inputs[i]]);
    hidden_layer(&network->layers, &sums, hidden);
    Evaluation evaluation = {.key = position->key};
    for (int which = 0; which < OUTPUTS; which++)
        evaluation.outputs[which] = (int16_t)output(&network->layers, which, hidden);
    return evaluation;
}

static Evaluation look_up(Evaluator *evaluator, const Position *position) {
    if (!evaluator->cache) return forward(evaluator, position);
    Evaluation *cached = &evaluator->cache[position->key % CACHED_EVALUATIONS];
    if (cached->key != position->key) *cached = forward(evaluator, position);
    return *cached;
}

int evaluate(Evaluator *evaluator, const Position *position, int blend) {
    if (!evaluator->network) return eval(position);
    Evaluation evaluation = look_up(evaluator, position);
    return (blend * evaluation.outputs[UNSEARCHED] +
            (FULL_BLEND - blend) * evaluation.outputs[NO_QUICK_WIN]) /
           FULL_BLEND;
}

int evaluate_winning_run(Evaluator *evaluator, const Position *position) {
    return look_up(evaluator, position).outputs[QUICK_WIN];
}
