#include "bench/suite/results.h"

#include "base/memory.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *label_of(const Puzzle *puzzle, Grouping grouping) {
    return grouping == BY_BOARD ? puzzle->board : puzzle->group;
}

static int compare_times(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

Summary suite_summarise(const SuiteResults *results, int engine, Grouping grouping,
                        const char *label) {
    Summary summary = {.median_ms = NAN, .geometric_mean_ms = NAN};
    double *times = allocated(calloc((size_t)results->count + 1, sizeof *times)), log_sum = 0;
    for (int i = 0; i < results->count; i++) {
        if (label && strcmp(label, label_of(&results->puzzles->items[i], grouping)) != 0) continue;
        const SuiteAttempt *attempt = &results->attempts[i][engine];
        summary.positions++;
        summary.faults += attempt->fault;
        if (!attempt->mate) continue;
        times[summary.solved] = (double)attempt->time / MILLISECOND;
        log_sum += log(times[summary.solved++]);
    }
    if (summary.solved) {
        qsort(times, (size_t)summary.solved, sizeof *times, compare_times);
        summary.median_ms = (times[(summary.solved - 1) / 2] + times[summary.solved / 2]) / 2;
        summary.geometric_mean_ms = exp(log_sum / summary.solved);
    }
    free(times);
    return summary;
}

const char *suite_next_label(const SuiteResults *results, Grouping grouping, const char *previous) {
    const char *next = NULL;
    for (int i = 0; i < results->count; i++) {
        const char *label = label_of(&results->puzzles->items[i], grouping);
        if (strverscmp(label, previous ? previous : "") > 0 &&
            (!next || strverscmp(label, next) < 0))
            next = label;
    }
    return next;
}

Comparison suite_compare(const SuiteResults *results, int engine) {
    int positions = 0;
    double log_sum = 0;
    for (int i = 0; i < results->count; i++) {
        const SuiteAttempt *first = &results->attempts[i][0],
                           *other = &results->attempts[i][engine];
        if (!first->mate || !other->mate) continue;
        positions++;
        log_sum += log((double)other->time / (double)first->time);
    }
    return (Comparison){positions, positions ? exp(log_sum / positions) : NAN};
}
