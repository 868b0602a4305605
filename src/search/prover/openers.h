/* Openers: runs and single moves that do not end the game, but may leave the defender no way out.
 * One list holds both, ranked by their prospects and by how few of the defences have been hard. */
#ifndef SEARCH_PROVER_OPENERS_H
#define SEARCH_PROVER_OPENERS_H

#include "rules/symmetry.h"
#include "search/picker.h"
#include "search/prover/prover.h"

enum { MOST_RUNS = 512, WEIGHINGS = 3 };

typedef struct {
    Plan plan;
    uint64_t end; /* the key of the position that it leads to */
    int prospect, score;
    bool single, refuted, polished;
} Opener;

typedef struct {
    Prover *prover;
    const SolverNode *node;
    int records[WEIGHINGS]; /* best profits, with sacrifices valued at 1/4, 2/4 and 3/4 */
    CalmFirst moves;        /* those that are not in the list yet */
    Symmetries symmetries;
    bool has_every_move;
    int count, run_count;
    Opener list[];
} Openers;

/* openers.c. For the caller to free; NULL without the memory. `hint` is the plan that came nearest
 * before. */
Openers *openers_new(Prover *prover, const SolverNode *node, const Plan *hint) PER_CPU(openers_new);
/* Leaves the most promising in `best`. */
Result openers_try(Openers *openers, int level, Plan *best) PER_CPU(openers_try);

/* candidates.c */
void candidates_sort(Openers *openers) PER_CPU(candidates_sort);
/* False if the plan does not fit. */
bool candidates_add_run(Openers *openers, const Plan *plan, int bonus) PER_CPU(candidates_add_run);
void candidates_find_runs(Openers *openers, int level) PER_CPU(candidates_find_runs);
void candidates_add_moves(Openers *openers, int64_t count) PER_CPU(candidates_add_moves);

#endif
