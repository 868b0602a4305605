/* Searches of the root by the alpha-beta alone, for a score that beats a bar. */
#ifndef SEARCH_MATE_H
#define SEARCH_MATE_H

#include "search/worker.h"

/* Each returns whether it found one. A mate is not verified yet. */
/* A win within `plies`. */
bool mate_search(Worker *worker, int plies, int depth, Candidate *found) PER_CPU(mate_search);
/* The best run or jump that is worth more than `alpha`. */
bool mate_search_runs(Worker *worker, int alpha, int depth, Candidate *found)
    PER_CPU(mate_search_runs);
/* A win that an earlier search verified, for which there may be no time now. */
bool mate_recall(Worker *worker, Candidate *found) PER_CPU(mate_recall);

/* Gives the prover so many more nodes. It takes any win, so its own may be too long. */
bool mate_prove(Worker *worker, int plies, int64_t nodes, Candidate *found) PER_CPU(mate_prove);

#endif
