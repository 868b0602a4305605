/* What is known of each position that took some work. All threads share it. When it is full, the
 * cheapest facts go. A wrong fact could waste work, but never get a false claim past the verifier.
 */
#ifndef PROVE_SOLVER_FACTS_H
#define PROVE_SOLVER_FACTS_H

#include "prove/solver/store.h"
#include "search/plan.h"

/* The two things to prove of the side to move. */
typedef enum { TO_WIN, TO_LOSE, AIMS } Aim;

/* A level is the binary logarithm of the nodes that an attempt may take. */
enum { MOST_LEVEL = 56, NEVER = 99 };
enum { ROOT_COST = 99 }; /* marks a position that a solver has been aimed at */

typedef struct {
    uint64_t key;
    Plan plan;            /* that wins, or else that came nearest */
    RuleId proof;         /* of the aim that is not ruled out */
    uint16_t hard;        /* about how many defences do not fall at a glance; 0 if unknown */
    uint16_t blocker;     /* the turn of one that held out (defences.h) */
    uint8_t failed[AIMS]; /* the highest level that was not enough; NEVER if none can be */
    uint8_t cost;         /* the level of the work that has gone into it */
} Fact;

enum { FACT_LOCKS = 1024, FACTS_PER_BUCKET = 4 };

typedef struct {
    Fact *slots;
    size_t buckets;
    alignas(APART) pthread_mutex_t locks[FACT_LOCKS];
} Facts;

bool facts_open(Facts *facts, size_t bytes);
void facts_close(Facts *facts);

/* A blank fact with that key, if nothing is known. */
Fact facts_find(Facts *facts, uint64_t key);
/* Joins the fact to what is known already. */
void facts_add(Facts *facts, const Fact *fact);

/* Calls `visit` on each fact, under its lock. Clearing the key removes it. */
typedef void FactVisitor(Fact *fact, void *context);
void facts_each(Facts *facts, FactVisitor *visit, void *context);

static inline Result fact_result(const Fact *fact, Aim aim) {
    return fact->failed[aim] == NEVER ? REFUTED : fact->proof ? fact->proof : OPEN;
}

/* Notes how an attempt at that level ended. */
static inline void fact_note(Fact *fact, Aim aim, Result result, int level) {
    if (is_proof(result))
        fact->proof = result, fact->failed[!aim] = NEVER;
    else
        fact->failed[aim] =
            (uint8_t)(result == REFUTED ? NEVER : max_int(fact->failed[aim], level));
}

#endif
