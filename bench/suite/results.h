/* How long each engine took over each position, and the sums of that. */
#ifndef BENCH_SUITE_RESULTS_H
#define BENCH_SUITE_RESULTS_H

#include "bench/host/roster.h"
#include "bench/suite/puzzles.h"

typedef struct {
    int64_t mate; /* in plies; 0 if unsolved */
    Microseconds time;
    bool fault; /* the engine crashed or hung */
} Attempt;

typedef struct {
    const Puzzles *puzzles;
    const Roster *roster;
    Attempt (*attempts)[MAX_ENGINES]; /* by puzzle, then by engine */
    int count;                        /* of puzzles that all engines have tried */
} Results;

typedef enum { BY_BOARD, BY_GROUP } Grouping;

/* Times are of the solved positions, and NaN if there are none. */
typedef struct {
    int positions, solved, faults;
    double median_ms, geometric_mean_ms;
} Summary;

/* Over the positions that have `label` under `grouping`; over all if it is NULL. */
Summary results_summarise(const Results *results, int engine, Grouping grouping, const char *label);
/* The least label after `previous` (NULL for the first), numbers by value. NULL after the last. */
const char *results_next_label(const Results *results, Grouping grouping, const char *previous);

/* An engine's time over the first engine's: the geometric mean where both solved. */
typedef struct {
    int positions;
    double ratio;
} Comparison;
Comparison results_compare(const Results *results, int engine);

void results_print(const Results *results, bool each_position);
/* Does nothing without cJSON. */
void results_print_json(const Results *results);

#endif
