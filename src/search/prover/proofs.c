#include "search/prover/proofs.h"

Proofs *proofs_place(void *memory, size_t size) {
    Proofs *proofs = memory;
    size_t left = size - sizeof *proofs, table_size = left / 3 / APART * APART;
    proof_table_init(&proofs->table, proofs + 1, table_size);
    store_init(&proofs->store, (char *)(proofs + 1) + table_size, left - table_size);
    pthread_rwlock_init(&proofs->users, NULL);
    return proofs;
}

void proofs_clear(Proofs *proofs) {
    store_clear(&proofs->store);
    proof_table_clear(&proofs->table);
}

typedef struct {
    RuleId *marks;
    int least_cost;
} Sweep;

static void mark_proof(ProofEntry *entry, void *context) {
    const Sweep *sweep = context;
    if (entry->proof && entry->cost < sweep->least_cost) *entry = (ProofEntry){0};
    sweep->marks[entry->proof] = 1;
}

static void renumber_proof(ProofEntry *entry, void *context) {
    entry->proof = ((const Sweep *)context)->marks[entry->proof];
}

/* Frees about half of the store. Costly proofs stay, or they would be redone for ever. */
bool proofs_sweep(Proofs *proofs) {
    enum { DEAR_LEVEL = 16, LEVEL_STEP = 4 };
    Store *store = &proofs->store;
    Strategy all = store_view(store);
    Sweep sweep = {store->marks, 0};
    RuleId kept;
    do {
        memset(sweep.marks, 0, all.count * sizeof *sweep.marks);
        proof_table_each(&proofs->table, mark_proof, &sweep);
        kept = strategy_mark(&all, sweep.marks);
    } while (kept > store->capacity / 2 && (sweep.least_cost += LEVEL_STEP) <= DEAR_LEVEL);
    store_keep_marked(store);
    proofs->sweeps++;
    proof_table_each(&proofs->table, renumber_proof, &sweep);
    return !proofs_need_room(proofs);
}

void proofs_make_room(Proofs *proofs) {
    if (!proofs->store.full || pthread_rwlock_trywrlock(&proofs->users)) return;
    if (proofs->store.full && !proofs_sweep(proofs)) proofs_clear(proofs);
    proofs_release(proofs);
}
