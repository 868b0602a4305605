#include "train/tune/rows.h"

#include <assert.h>

#include "eval/evaluator.h"
#include "train/tune/tune.h"

enum { ROW_INPUTS = 230, NO_INPUT = -1 };

typedef struct {
    Bits planes[PLANES];
    int16_t labels[ROW_LABELS], inputs[ROW_INPUTS];
} Row;

static_assert((int)ROW_INPUTS >= MAX_INPUTS, "every position must fit");
static_assert(sizeof(Row) == offsetof(Row, inputs[ROW_INPUTS]), "the trainer expects no padding");

void row_write_heading(void) {
    const int32_t shape[] = {INPUT_COUNT, ROW_INPUTS};
    fwrite(shape, sizeof shape, 1, stdout);
}

bool row_write(const Position *position, const int labels[ROW_LABELS]) {
    uint16_t inputs[MAX_INPUTS];
    int count = inputs_list(position, inputs);
    Row row;
    for (int plane = 0; plane < PLANES; plane++) row.planes[plane] = inputs_plane(position, plane);
    for (int i = 0; i < ROW_LABELS; i++) row.labels[i] = (int16_t)(labels[i] % INT16_MAX);
    for (int i = 0; i < ROW_INPUTS; i++)
        row.inputs[i] = (int16_t)(i < count ? inputs[i] : NO_INPUT);
    return fwrite(&row, sizeof row, 1, stdout) == 1;
}

static bool write_sample(const Sample *sample, void *context) {
    Evaluator *evaluator = context;
    const Position *position = &sample->position;
    const int labels[ROW_LABELS] = {
        sample->game, sample->score, sample->result, evaluate(evaluator, position, FULL_BLEND),
        evaluator->network ? evaluate_winning_run(evaluator, position) : 0};
    return row_write(position, labels);
}

int tune_rows(FILE *samples, const char *network_path) {
    Problem problem;
    Network *network = network_path ? network_load(network_path, &problem) : NULL;
    if (network_path && !network) return fprintf(stderr, "tune_eval: %s\n", problem.text), 1;
    Evaluator evaluator = evaluator_with(network);
    row_write_heading();
    bool written = samples_read(samples, write_sample, &evaluator) && fflush(stdout) == 0;
    network_free(network);
    return !written;
}
