/* The run search: proposes runs of sacrifices that win, or that are worth more than a target.
 * It decides colours and ring removals last, and docs/search.md explains how. A proposal is only a
 * guess until it has been played through under the exact rules. */
#ifndef SEARCH_RUN_RUN_H
#define SEARCH_RUN_RUN_H

#include "search/counter.h"
#include "search/run/moat.h"
#include "search/run/node.h"

/* One thread's memory. Runs may nest, and use the nodes as a stack. */
typedef struct {
    RunNode *nodes;
    int capacity, used;
    uint32_t *seen;
    int seen_bits;
    uint64_t widest_mask; /* no more of `seen` has been used */
    uint64_t salt;
    MaterialMemo material[MATERIAL_MEMO];
    MoatCache moats;
} RunSpace;

typedef struct {
    int target;       /* see Material */
    int expansions;   /* the most effort to spend; with none, only captures are looked at */
    bool persists;    /* it spends all of that, however poor the ranks */
    int turns, plies; /* the longest run */
    int quarters;     /* see Material */
    uint64_t variety; /* random bits that upset the usual order, or 0 */
} RunGoal;

/* A node that has been expanded waits again, for its riskier moves. */
typedef enum { TO_FORCE, TO_OFFER_CHOICE, QUEUES } QueueKind;
enum { RANKS = 64, RANK_UNIT = 4096, QUEUE_SLOTS = 32 };

typedef struct {
    Bits ranks;       /* those that have a node; the lowest is the best */
    int count, taken; /* nodes that wait in it, and that have left it to be expanded */
    int32_t first[RANKS];
} Queue;

typedef struct {
    Plan plan;
    int value; /* MATE for a win, NO_SCORE if there is no proposal */
    int32_t choice;
    int32_t parent; /* the last node that was expanded for it */
} Proposal;

typedef struct {
    RunSpace *space;
    NodeCounter *counter;
    const Position *root;
    RunGoal goal;
    Material material;
    Atlas *atlas;
    uint64_t salt, seen_mask;
    int first_node, pool;
    int expansions_left;
    int mean_rank; /* of the nodes expanded lately, in RANK_UNITs */
    Proposal waiting, offered;
    /* Of the node being expanded: for each turn, the cells in use from then on. */
    Bits needed_from[MAX_TURNS + 1];
    uint16_t claims[QUEUE_SLOTS]; /* each queue's claim to go next, and then its index */
    Queue queues[MAX_TURNS * QUEUES];
} Run;

/* No jump may be due at the root, which must outlast the run. */
void run_begin(Run *run, RunSpace *space, NodeCounter *counter, const Position *root, RunGoal goal)
    PER_CPU(run_begin);
void run_end(Run *run) PER_CPU(run_end);

/* The next proposal, or NULL once more expansions are not allowed, or not worth it. */
const Proposal *run_next(Run *run) PER_CPU(run_next);

/* The last proposal did not hold up. */
void run_reject(Run *run) PER_CPU(run_reject);

/* From now on, propose only what is worth more than `target` and takes at most `plies`. */
void run_raise(Run *run, int target, int plies) PER_CPU(run_raise);

#endif
