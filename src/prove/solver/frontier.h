/* Where a proof is still open: the positions that are worth handing to other machines. */
#ifndef PROVE_SOLVER_FRONTIER_H
#define PROVE_SOLVER_FRONTIER_H

#include "prove/solver/solver.h"

/* Follows the most promising line for each aim, and lists the defences there that are not yet
 * answered. One that has been a root before is split in the same way. Where nothing is open any
 * more, the proofs are joined, and that may decide the root. Returns how many were listed. */
int open_positions(Solver *solver, Position *positions, int most);

#endif
