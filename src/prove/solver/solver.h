/* Decides a position with several threads, within a fixed amount of memory. */
#ifndef PROVE_SOLVER_SOLVER_H
#define PROVE_SOLVER_SOLVER_H

#include "prove/certificate/certificate.h"
#include "search/prover/defences.h"
#include "search/prover/prover.h"

enum { MEBIBYTE = 1 << 20, LEAST_MEBIBYTES = 8, MOST_PROVERS = 256 };

typedef struct {
    alignas(APART) StopConditions stopping; /* counts the nodes so far, a checkpoint's included */
    alignas(APART) int threads;
    Proofs *proofs;
    Prover *provers[MOST_PROVERS];
    char *memory; /* of their workers, and then of the proofs */
    size_t size;
    int part;         /* only a `part`th of the memory for proofs is in use so far */
    SolverNode *line; /* the game's positions, up to the root */
    const SolverNode *root;
    bool out_of_room; /* what has been proven has outgrown the memory */
} Solver;

/* Fewer threads are used if the memory is too little for them. NULL if it cannot be had. */
Solver *solver_new(size_t bytes, int threads);
void solver_free(Solver *solver);

/* Each seed gives the threads other random choices. 0 changes nothing. */
void solver_seed(Solver *solver, uint64_t seed);

/* What is known stays. The game must not be over. */
void solver_aim(Solver *solver, const History *history);

static inline ProofEntry solver_root_entry(Solver *solver) {
    return proof_table_find(&solver->proofs->table, solver_node_key(solver->root));
}

/* Has neither side a win that avoids all repetition? */
bool solver_is_stuck(Solver *solver);

/* Gives the verdict, and a strategy for the caller to free. The game is left alone. */
void solver_conclude(Solver *solver, Certificate *certificate);

/* The moves of the player to move, as a certificate lists them. */
Defences solver_defences(const SolverNode *node);

/* A copy of the rules that the `count` roots lead to, for the caller to free. The roots get their
 * new numbers. */
Strategy solver_extract(Solver *solver, RuleId *roots, size_t count);
/* Adds the rules to the store, and returns their numbers there, for the caller to free. NULL if
 * there is no room. */
RuleId *solver_import(Solver *solver, const Strategy *strategy);
/* Takes in a proof that has been checked. False if there is no room for it. */
bool solver_accept(Solver *solver, const Certificate *certificate);

/* Takes more of the memory into use, or else forgets the cheapest proofs. False if that frees too
 * little. No thread may be working. */
bool solver_make_room(Solver *solver);

/* A prover for the calling thread, with no limit on its nodes, until the solver next runs. */
Prover *solver_lend(Solver *solver);
/* prove_win() or prove_loss(), with the kernels that suit the CPU. */
Result solver_attempt(Prover *prover, const SolverNode *node, Aim aim, int level);

/* Likewise prove_further(), at the root. */
Result solver_deepen(Solver *solver, Prover *prover, Aim aim);

/* threads.c. Works until the root is decided, `nodes` more have been searched, or `watch`, which is
 * called ten times a second, returns false. */
typedef bool SolverWatch(Solver *solver, void *context);
void solver_run(Solver *solver, int64_t nodes, SolverWatch *watch, void *context);

#endif
