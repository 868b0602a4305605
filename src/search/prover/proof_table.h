/* What is known of each position that took some work. All threads share it. When it is full, the
 * cheapest entries go. A wrong entry could waste work, but never get a false claim past the
 * verifier.
 */
#ifndef SEARCH_PROVER_PROOF_TABLE_H
#define SEARCH_PROVER_PROOF_TABLE_H

#include "search/plan.h"
#include "search/prover/store.h"

/* The two things to prove of the side to move. */
typedef enum { TO_WIN, TO_LOSE, AIMS } Aim;

/* A level is the binary logarithm of the nodes that an attempt may take. */
enum { MOST_LEVEL = 56, NEVER = 99 };
enum { ROOT_COST = 99 }; /* marks a position that has been a solver's root */

typedef struct {
    uint64_t key;
    Plan plan;            /* that wins, or else that came nearest */
    RuleId proof;         /* of the aim that is not ruled out */
    uint16_t hard;        /* about how many defences a probe does not refute; 0 if unknown */
    uint16_t blocker;     /* the place of one of them in the order of defences.h */
    uint8_t failed[AIMS]; /* the highest level that was not enough; NEVER if none can be */
    uint8_t cost;         /* the level of the work that has gone into it */
} ProofEntry;

enum { TABLE_LOCKS = 256, ENTRIES_PER_BUCKET = 4 };

typedef struct {
    ProofEntry *slots;
    size_t buckets, most; /* that are in use, and that the memory could hold */
    alignas(APART) pthread_mutex_t locks[TABLE_LOCKS];
} ProofTable;

/* The memory must be zeroed. */
void proof_table_init(ProofTable *table, void *memory, size_t size);
void proof_table_clear(ProofTable *table);
/* Uses a `part`th of the memory. Unless the table is empty, that must be more than it used. */
void proof_table_resize(ProofTable *table, int part);

/* An empty entry with that key, if nothing is known. */
ProofEntry proof_table_find(ProofTable *table, uint64_t key);
/* Joins the entry to what is known already. */
void proof_table_add(ProofTable *table, const ProofEntry *entry);

/* Calls `visit` on each entry, under its lock. Clearing the key removes it. */
typedef void ProofEntryVisitor(ProofEntry *entry, void *context);
void proof_table_each(ProofTable *table, ProofEntryVisitor *visit, void *context);

static inline Result proof_entry_result(const ProofEntry *entry, Aim aim) {
    return entry->failed[aim] == NEVER ? REFUTED : entry->proof ? entry->proof : OPEN;
}

/* Notes how an attempt at that level ended. */
static inline void proof_entry_note(ProofEntry *entry, Aim aim, Result result, int level) {
    if (is_proof(result))
        entry->proof = result, entry->failed[!aim] = NEVER;
    else
        entry->failed[aim] =
            (uint8_t)(result == REFUTED ? NEVER : max_int(entry->failed[aim], level));
}

#endif
