/* A network's weights, and the file that holds them (docs/training.md). */
#ifndef EVAL_NET_NETWORK_H
#define EVAL_NET_NETWORK_H

#include "base/problem.h"
#include "eval/net/inputs.h"

enum { WIDTH = 64, HIDDEN = 16 };
/* The score before any search; the score where a short one has found no win for the mover; and the
 * odds that it does find one, on the same scale. */
enum { UNSEARCHED, NO_QUICK_WIN, QUICK_WIN, OUTPUTS };
/* The first layer counts in 256ths, the hidden weights in 512ths, and the hidden layer in 256ths
 * again. The last weights are in sixteenths of a score's unit. */
enum { HIDDEN_SHIFT = 9, OUTPUT_SHIFT = 12, MOST_ACTIVE = 2047 };

/* All but the first. */
typedef struct {
    int16_t hidden[WIDTH / 2][HIDDEN][2]; /* for each pair of the first layer's units */
    int32_t hidden_bias[HIDDEN];
    int16_t output[OUTPUTS][HIDDEN];
    int32_t output_bias[OUTPUTS];
} Layers;

typedef struct {
    _Alignas(64) int16_t rows[INPUT_COUNT][WIDTH];
    Layers layers;
} Network;

/* Each returns a network to network_free(), or NULL with the reason. */
Network *network_built_in(Problem *problem);
Network *network_load(const char *path, Problem *problem);
/* The built-in network for NULL, no network for "none", and else the one in that file. */
bool network_choose(const char *path, Network **network, Problem *problem);
void network_free(Network *network);

#endif
