/* All that has been proven so far, within a fixed amount of memory. Threads share it. */
#ifndef SEARCH_PROVER_PROOFS_H
#define SEARCH_PROVER_PROOFS_H

#include "search/prover/proof_table.h"

typedef struct {
    Store store;
    ProofTable table;
    int sweeps;             /* so far */
    pthread_rwlock_t users; /* only where threads prove and sweep as they please */
} Proofs;

/* Lays them out in zeroed memory that starts on a page. */
Proofs *proofs_place(void *memory, size_t size);

/* No thread may be proving during these two. */
void proofs_clear(Proofs *proofs);
/* Forgets the cheapest proofs. False if that frees too little. */
bool proofs_sweep(Proofs *proofs);

/* A rule keeps its number for as long as any thread holds the proofs. */
static inline void proofs_hold(Proofs *proofs) { pthread_rwlock_rdlock(&proofs->users); }
static inline void proofs_release(Proofs *proofs) { pthread_rwlock_unlock(&proofs->users); }
/* Sweeps or clears them, if they are full and no thread holds them. */
void proofs_make_room(Proofs *proofs);

static inline bool proofs_need_room(const Proofs *proofs) {
    return proofs->store.count > proofs->store.capacity / 8 * 7;
}

#endif
