/* What one search thread keeps to itself. */
#ifndef SEARCH_WORKER_H
#define SEARCH_WORKER_H

#include "eval/evaluator.h"
#include "search/params.h"
#include "search/prover/prover.h"
#include "search/search.h"

enum { KILLER_PLANS = 32, KILLER_MOVES = 3, VERIFIED_MEMO = 8192, NO_LEAD = 99 };

enum { LAYOUTS = 256, LAYOUT_PLANS = 3 };

/* Runs that worked where marbles stood on just these cells, whatever their colours and the rings.
 */
typedef struct {
    Bits marbles;
    Plan plans[LAYOUT_PLANS];
    int count;
} LayoutPlans;

/* What has worked for one player, most recent first. */
typedef struct {
    LayoutPlans by_layout[LAYOUTS];
    Plan plans[KILLER_PLANS];
    int plan_count;
    Step moves[KILLER_MOVES];
    int move_count;
    int16_t cell_history[CELLS][COLOURS], ring_history[NO_CELL + 1];
} MoveOrdering;

/* A first move, with the run that it starts. */
typedef struct {
    Move move;
    Plan plan;
    int score;
} Candidate;

typedef struct {
    uint64_t key;
    int plies;
} Verified;

typedef struct {
    Search *search;
    int index; /* thread 0 keeps the clock */
    NodeCounter counter;
    Evaluator evaluator;
    Evaluation evaluations[CACHED_EVALUATIONS];
    int seldepth;
    /* The depth of a search for mate, or NO_LEAD. Only the root, and what jumps lead to from it, is
     * searched that deep, and there the run search gets more than its usual effort. */
    int lead_depth;
    int leaf_ply;               /* where the alpha-beta began */
    Line line;                  /* the moves of a walk down the tree */
    uint64_t path[MAX_PLY + 1]; /* the key at each ply */
    MoveOrdering ordering[2];
    Plan planned_run, next_run; /* the rest of the run that the last search chose, and this one */
    RunSpace runs;
    Prover prover;
    int64_t proof_nodes; /* those of the counter's that were the prover's */
    uint64_t verified_salt;
    Verified verified[VERIFIED_MEMO];
} Worker;

/* The least memory that a worker can run in. */
size_t worker_least_size(void);

/* Lays a worker out in zeroed memory, of which the run search gets what is left. */
Worker *worker_place(void *memory, size_t size, int index);

/* Makes the worker as good as new, as another network needs it. */
void worker_clear(Worker *worker);

/* Readies its prover, as one of `threads` that share the proofs. */
Prover *worker_prover(Worker *worker, Proofs *proofs, int threads);

void worker_join(Worker *worker, Search *search);

static inline bool worker_has_network(const Worker *worker) { return worker->evaluator.network; }

/* A win that is only sensed counts where no run search will look for it. Where one will, the mover
 * gets the better of its runs and this score, which was learned with those runs in it. */
static inline int worker_eval(Worker *worker, const Position *position, int depth) {
    if (depth < 0) return evaluate(&worker->evaluator, position, GUESS_BLEND);
    return evaluate(&worker->evaluator, position, 0) - STAND_MALUS * worker_has_network(worker);
}

static inline uint64_t worker_key(const Worker *worker, const Position *position) {
    return position->key ^ worker->search->skill_salt ^ mix(worker->search->repetition_salt);
}

/* A verified win is also kept under this key, where no mere claim can replace it. It outlasts a
 * repetition, since the win's own line may hold one. */
static inline uint64_t worker_verified_key(const Worker *worker, const Position *position) {
    return position->key ^ worker->search->skill_salt ^ 0x2545F4914F6CDD1DULL;
}

#endif
