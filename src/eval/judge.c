/* All arithmetic is on integers, and wraps, so that both kernels agree whatever the weights. */
#include "eval/judge.h"

#include <string.h>

#ifdef KERNELS_AVX2
#include "eval/net/layers_avx2.h"
#else
#include "eval/net/layers_portable.h"
#endif

/* Positions that follow each other in a search differ in a few cells. */
static Sums follow_cells(Judge *judge, const Position *position) {
    const Network *network = judge->network;
    Sums sums;
    memcpy(&sums, judge->sums, sizeof sums);
    for (int plane = 0; plane < PLANES; plane++) {
        Bits now = inputs_plane(position, plane), before = judge->planes[plane];
        FOR_EACH_CELL (cell, now & ~before)
            sums_add(&sums, network->rows[INPUT(cell[plane][cell])]);
        FOR_EACH_CELL (cell, before & ~now)
            sums_subtract(&sums, network->rows[INPUT(cell[plane][cell])]);
        judge->planes[plane] = now;
    }
    memcpy(judge->sums, &sums, sizeof sums);
    return sums;
}

static int output(const Network *network, int which, const int32_t hidden[HIDDEN]) {
    int64_t total = network->output_bias[which];
    for (int i = 0; i < HIDDEN; i++)
        total +=
            (int64_t)clamp_int(hidden[i] >> HIDDEN_SHIFT, 0, INT16_MAX) * network->output[which][i];
    return clamp_int((int)(total >> OUTPUT_SHIFT), -MAX_EVAL, MAX_EVAL);
}

int judge_position(Judge *judge, const Position *position, int suspicion) {
    const Network *network = judge->network;
    if (!network) return eval(position);

    uint16_t inputs[MAX_INPUTS];
    int count = inputs_list(position, inputs);
    Sums sums = follow_cells(judge, position);
    for (int i = 0; i < count; i++) sums_add(&sums, network->rows[inputs[i]]);
    int32_t hidden[HIDDEN];
    hidden_layer(network, &sums, hidden);
    return (suspicion * output(network, UNSEARCHED, hidden) +
            (FULL_SUSPICION - suspicion) * output(network, NO_QUICK_WIN, hidden)) /
           FULL_SUSPICION;
}
