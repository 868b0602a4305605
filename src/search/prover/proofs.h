/* All that has been proven so far, within a fixed amount of memory. Threads share it. */
#ifndef SEARCH_PROVER_PROOFS_H
#define SEARCH_PROVER_PROOFS_H

#include "search/prover/proof_table.h"

typedef struct {
    Store store;
    ProofTable table;
    int sweeps; /* so far */
} Proofs;

/* The memory must be zeroed. */
void proofs_init(Proofs *proofs, void *memory, size_t size);

/* No thread may be proving during these two. */
void proofs_clear(Proofs *proofs);
/* Forgets the cheapest proofs. False if that frees too little. */
bool proofs_sweep(Proofs *proofs);

static inline bool proofs_need_room(const Proofs *proofs) {
    return proofs->store.count > proofs->store.capacity / 8 * 7;
}

#endif
