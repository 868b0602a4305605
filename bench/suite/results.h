/* How long each engine took over each position, and the sums of that. */
#ifndef BENCH_SUITE_RESULTS_H
#define BENCH_SUITE_RESULTS_H

#include "bench/suite/puzzles.h"
#include "client/roster.h"

typedef struct {
    int64_t mate; /* in plies; 0 if unsolved */
    Microseconds time;
    bool fault; /* the engine crashed or hung */
} SuiteAttempt;

typedef struct {
    const Puzzles *puzzles;
    const Roster *roster;
    SuiteAttempt (*attempts)[MAX_ENGINES]; /* by puzzle, then by engine */
    int count;                             /* of puzzles that all engines have tried */
} SuiteResults;

/* Fills in the attempts, for the caller to free, with `go mate` or for 0 with an ordinary `go`.
 * False if it was cut short. */
bool suite_run(SuiteResults *results, int64_t mate_plies, Problem *problem);

typedef enum { BY_BOARD, BY_GROUP } Grouping;

/* Times are of the solved positions, and NaN if there are none. */
typedef struct {
    int positions, solved, faults;
    double median_ms, geometric_mean_ms;
} Summary;

/* Over the positions that have `label` under `grouping`; over all if it is NULL. */
Summary suite_summarise(const SuiteResults *results, int engine, Grouping grouping,
                        const char *label);
/* The least label after `previous` (NULL for the first), numbers by value. NULL after the last. */
const char *suite_next_label(const SuiteResults *results, Grouping grouping, const char *previous);

/* An engine's time over the first engine's: the geometric mean where both solved. */
typedef struct {
    int positions;
    double ratio;
} Comparison;
Comparison suite_compare(const SuiteResults *results, int engine);

void suite_print(const SuiteResults *results, bool each_position);
/* Only in a build with cJSON. */
void suite_print_json(const SuiteResults *results);

#endif
