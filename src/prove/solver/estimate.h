/* Samples what is left of a proof. Nothing here is proven. */
#ifndef PROVE_SOLVER_ESTIMATE_H
#define PROVE_SOLVER_ESTIMATE_H

#include "prove/solver/solver.h"

/* The nodes that proving the aim at the root would take, if it is true and the most promising lines
 * win: the mean of some random descents (Knuth's method). Those that meet a refutation do not
 * count, and it is infinite if they all do. */
double estimate_cost(Solver *solver, Aim aim, int probes);

/* Of `sample` moves at the root, the percentage for which a short search finds no refutation. */
int estimate_unrefuted(Solver *solver, int sample);

#endif
