/* The entry points into the code that is compiled once for each kind of CPU (rules/cpu.h). */
#ifndef SEARCH_KERNELS_H
#define SEARCH_KERNELS_H

#include "rules/perft.h"
#include "search/think.h"

typedef struct {
    const char *name;
    uint64_t (*perft)(const Position *position, int depth, PerftControl *control);
    void (*think)(Worker *worker);
    Result (*prove_win)(Prover *prover, const SolverNode *node, int level);
    Result (*prove_loss)(Prover *prover, const SolverNode *node, int level);
    Result (*prove_further)(Prover *prover, const SolverNode *node, Aim aim, int least_level);
} Kernels;

extern const Kernels KERNELS_FOR_ANY_CPU;

/* NULL where the build or the CPU lacks them. */
const Kernels *kernels_avx2(void);

/* The fastest that this CPU runs, unless ZERTZ_KERNELS=portable is in the environment. */
const Kernels *kernels_choose(void);

#endif
