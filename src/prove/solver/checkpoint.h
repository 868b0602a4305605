/* A solver's costlier entries and their proofs, in a file. Entries are about positions, so a
 * checkpoint does no harm to a solver that has another root, and several can be loaded into one. */
#ifndef PROVE_SOLVER_CHECKPOINT_H
#define PROVE_SOLVER_CHECKPOINT_H

#include "prove/solver/solver.h"

/* The threads may be working meanwhile. The file is replaced atomically. */
bool checkpoint_save(Solver *solver, const char *path, Problem *problem);

/* Adds to what the solver knows, and to its count of nodes. */
bool checkpoint_load(Solver *solver, const char *path, Problem *problem);

bool is_checkpoint(const char *path);

#endif
