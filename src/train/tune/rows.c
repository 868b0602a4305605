/* Turns samples into the network's inputs for the trainer, so that they are defined in one place.
 * train/net/rows.py reads the output. */

#include "eval/evaluator.h"
#include "train/tune/samples.h"
#include "train/tune/tune.h"

enum { ROW_INPUTS = 131, NO_INPUT = -1 };

typedef struct {
    Bits planes[PLANES];
    int16_t game, score, result, evaluation, quick_win;
    int16_t inputs[ROW_INPUTS];
} Row;

static bool write_row(const Sample *sample, void *context) {
    Evaluator *evaluator = context;
    const Position *position = &sample->position;
    uint16_t inputs[MAX_INPUTS];
    int count = inputs_list(position, inputs);
    Row row = {.game = (int16_t)(sample->game % INT16_MAX),
               .score = (int16_t)sample->score,
               .result = (int16_t)sample->result,
               .evaluation = (int16_t)evaluate(evaluator, position, FULL_BLEND)};
    if (evaluator->network) row.quick_win = (int16_t)evaluate_winning_run(evaluator, position);
    for (int plane = 0; plane < PLANES; plane++) row.planes[plane] = inputs_plane(position, plane);
    for (int i = 0; i < ROW_INPUTS; i++)
        row.inputs[i] = (int16_t)(i < count ? inputs[i] : NO_INPUT);
    return count > ROW_INPUTS || fwrite(&row, sizeof row, 1, stdout) == 1;
}

int tune_rows(FILE *samples, const char *network_path) {
    Problem problem;
    Network *network = network_path ? network_load(network_path, &problem) : NULL;
    if (network_path && !network) return fprintf(stderr, "tune_eval: %s\n", problem.text), 1;
    Evaluator evaluator = evaluator_with(network);
    const int32_t shape[] = {INPUT_COUNT, ROW_INPUTS};
    fwrite(shape, sizeof shape, 1, stdout);
    bool written = samples_read(samples, write_row, &evaluator) && fflush(stdout) == 0;
    network_free(network);
    return !written;
}
