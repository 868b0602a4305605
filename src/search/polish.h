/* Varies a run's colours and spare removals one at a time, and keeps what rates best. */
#ifndef SEARCH_POLISH_H
#define SEARCH_POLISH_H

#include "rules/cpu.h"
#include "search/plan.h"

typedef struct {
    Plan plan;
    int score;
    /* Need not be exact below `to_beat`. */
    int (*rate)(const void *context, const Plan *plan, int to_beat);
    const void *context;
    int least_gain; /* for which a step is changed */
} Polish;

/* `rings` are those at the run's start. */
void polish_steps(Polish *best, Bits rings) PER_CPU(polish_steps);

#endif
