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

static void ponder(Judge *judge, const Position *position, int32_t hidden[HIDDEN]) {
    const Network *network = judge->network;
    uint16_t inputs[MAX_INPUTS];
    int count = inputs_list(position, inputs);
    Sums sums = follow_cells(judge, position);
    for (int i = 0; i < count; i++) sums_add(&sums, network->rows[inputs[i]]);
    hidden_layer(network, &sums, hidden);
}

int judge_position(Judge *judge, const Position *position, int suspicion) {
    const Network *network = judge->network;
    if (!network) return eval(position);

    int32_t hidden[HIDDEN];
    ponder(judge, position, hidden);
    int trust = FULL_SUSPICION - suspicion, total = 0;
    if (suspicion) total += suspicion * output(network, UNSEARCHED, hidden);
    if (trust) total += trust * output(network, NO_QUICK_WIN, hidden);
    return total / FULL_SUSPICION;
}

int judge_winning_run(Judge *judge, const Position *position) {
    int32_t hidden[HIDDEN];
    ponder(judge, position, hidden);
    return output(judge->network, QUICK_WIN, hidden);
}
