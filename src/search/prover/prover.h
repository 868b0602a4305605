/* One thread of the prover, which `go`, `go mate` and `zertz prove` share. Its functions are
 * compiled for each kind of CPU (rules/cpu.h).
 *
 * Each is given a level (proof_table.h), and returns a proof, or REFUTED if there can be none, or
 * OPEN.
 */
#ifndef SEARCH_PROVER_PROVER_H
#define SEARCH_PROVER_PROVER_H

#include "eval/evaluator.h"
#include "search/params.h"
#include "search/prover/node.h"
#include "search/prover/proofs.h"
#include "search/run/run.h"

enum { REPLAY_ONLY = 0 }; /* the level at which nothing is searched */
enum { PLANS_KEPT = 12, NODES_PER_DEFENCE = 16, NODES_PER_EXPANSION = 8 };

/* The most recent first. */
typedef struct {
    Plan plans[PLANS_KEPT];
    int count;
} Plans;

/* Killer plans: what has won for one player in other positions. */
typedef struct {
    Plans after[PLACEMENTS], recent; /* runs that won outright */
    Plans openers[2]; /* runs after which every defence lost; costly ones apart, to keep them */
} KillerPlans;

/* An attempt that is under way. */
typedef struct Attempt {
    ProofEntry entry;
    Aim aim;
    int level;
    int64_t started, limit; /* in the thread's nodes; the limit is never beyond the parent's */
    const struct Attempt *parent;
} Attempt;

/* How an attempt to answer every placement ended, unless it was cut short. */
typedef struct {
    const Position *position;
    int level, cost; /* that it was given, and that it took */
    Result result;
    int seen, hard; /* the moves that were probed, and those of them not refuted */
} AttemptResult;

typedef struct {
    Store *store;
    ProofTable *table;
    int index, threads;
    bool merges_twins; /* as a certificate does: see defences_list() */
    NodeCounter *counter;
    RunSpace *runs;
    int64_t refutations;                /* defences that it has answered */
    const Attempt *attempt, *overtaken; /* the innermost, and one that another thread has ended */
    int64_t next_look;
    KillerPlans killers[2];
    Evaluator prospects;
    void (*on_outcome)(const AttemptResult *outcome, void *context); /* optional, for training */
    void *context;
} Prover;

static inline int64_t prover_nodes(const Prover *prover) { return counter_nodes(prover->counter); }

static inline int64_t level_nodes(int level) { return (int64_t)1 << clamp_int(level, 0, 62); }
static inline int level_of(int64_t nodes) { return nodes > 0 ? bits_last((Bits)nodes) : 0; }

/* The least level at which a defender could be answered move by move. */
static inline int opener_level(const Position *position) {
    int moves = bits_count(position_vacant(position)) * bits_count(position_free_rings(position));
    return level_of((int64_t)moves * COLOURS * NODES_PER_DEFENCE);
}

/* Counts work that is not done move by move. */
static inline void prover_charge(Prover *prover, int nodes) {
    counter_charge(prover->counter, nodes);
}

/* attempt.c. `entry` is what is known so far, which leaves the aim open. */
void attempt_begin(Prover *prover, Attempt *attempt, const ProofEntry *entry, Aim aim, int level);
Result attempt_end(Prover *prover, Attempt *attempt, Result result);
/* Has the work been called off, overrun its limit, or been done by another thread? */
bool attempt_is_void(Prover *prover);
void plans_add(Plans *plans, Plan plan);

/* root.c: one more attempt, a level above the last that failed. The table keeps its result. */
Result prove_further(Prover *prover, const SolverNode *node, Aim aim, int least_level)
    PER_CPU(prove_further);

/* attack.c and defence.c: the side to move wins, or loses. The game may be over. */
Result prove_win(Prover *prover, const SolverNode *node, int level) PER_CPU(prove_win);
Result prove_loss(Prover *prover, const SolverNode *node, int level) PER_CPU(prove_loss);

/* replay.c. REFUTED here means only that this plan cannot win. */
typedef struct {
    const Plan *plan;
    int level;     /* for where the defender strays from the plan, or it ends */
    bool outright; /* it must end the game */
} ReplayGoal;
Result replay(Prover *prover, const SolverNode *node, ReplayGoal how) PER_CPU(replay);

/* How well the plan leaves its owner placed for a proof, and where. NO_SCORE if it does not fit. */
int replay_prospect(Prover *prover, const Position *position, const Plan *plan, Position *end)
    PER_CPU(replay_prospect);
/* The same for a position in which the defender is to place: the odds, as a score, that an attempt
 * to answer every move succeeds, for the nodes that it takes. A network has learned them. */
int prospect(Prover *prover, const Position *position) PER_CPU(prospect);

#endif
