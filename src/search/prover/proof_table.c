#include "search/prover/proof_table.h"

enum { BUCKET_BYTES = ENTRIES_PER_BUCKET * sizeof(ProofEntry), PROOF_WORTH = 3 };

void proof_table_init(ProofTable *table, void *memory, size_t size) {
    table->slots = memory;
    table->buckets = table->most = size / BUCKET_BYTES;
    for (int i = 0; i < TABLE_LOCKS; i++) pthread_mutex_init(&table->locks[i], NULL);
}

void proof_table_clear(ProofTable *table) {
    memset(table->slots, 0, table->buckets * BUCKET_BYTES);
}

static size_t bucket_of(const ProofTable *table, uint64_t key) {
    return (key >> 32) * table->buckets >> 32;
}

static ProofEntry *take_bucket(ProofTable *table, size_t bucket) {
    pthread_mutex_lock(&table->locks[bucket % TABLE_LOCKS]);
    return &table->slots[bucket * ENTRIES_PER_BUCKET];
}

static void release_bucket(ProofTable *table, size_t bucket) {
    pthread_mutex_unlock(&table->locks[bucket % TABLE_LOCKS]);
}

ProofEntry proof_table_find(ProofTable *table, uint64_t key) {
    ProofEntry found = {.key = key};
    const ProofEntry *slots = take_bucket(table, bucket_of(table, key));
    for (int i = 0; i < ENTRIES_PER_BUCKET; i++)
        if (slots[i].key == key) found = slots[i];
    release_bucket(table, bucket_of(table, key));
    return found;
}

static int worth(const ProofEntry *entry) {
    return entry->key ? entry->cost + (entry->proof ? PROOF_WORTH : 0) : -1;
}

static void join(ProofEntry *known, const ProofEntry *entry) {
    known->cost = (uint8_t)max_int(known->cost, entry->cost);
    if (known->proof) return;
    if (entry->plan.length && (entry->proof || entry->failed[TO_WIN] >= known->failed[TO_WIN]))
        known->plan = entry->plan;
    if (entry->hard) known->hard = entry->hard, known->blocker = entry->blocker;
    known->proof = entry->proof;
    for (int aim = 0; aim < AIMS; aim++)
        known->failed[aim] = entry->proof
                                 ? entry->failed[aim]
                                 : (uint8_t)max_int(known->failed[aim], entry->failed[aim]);
}

void proof_table_add(ProofTable *table, const ProofEntry *entry) {
    ProofEntry *slots = take_bucket(table, bucket_of(table, entry->key)), *slot = slots;
    for (int i = 1; i < ENTRIES_PER_BUCKET && slot->key != entry->key; i++)
        if (slots[i].key == entry->key || worth(&slots[i]) < worth(slot)) slot = &slots[i];
    if (slot->key == entry->key)
        join(slot, entry);
    else
        *slot = *entry;
    release_bucket(table, bucket_of(table, entry->key));
}

void proof_table_each(ProofTable *table, ProofEntryVisitor *visit, void *context) {
    for (size_t bucket = 0; bucket < table->buckets; bucket++) {
        ProofEntry *slots = take_bucket(table, bucket);
        for (int i = 0; i < ENTRIES_PER_BUCKET; i++)
            if (slots[i].key) visit(&slots[i], context);
        release_bucket(table, bucket);
    }
}

/* An entry moves only to a later bucket, so the last ones go first. */
void proof_table_resize(ProofTable *table, int part) {
    size_t old = table->buckets;
    table->buckets = table->most / (size_t)part;
    for (size_t bucket = old < table->buckets ? old : 0; bucket--;) {
        ProofEntry entries[ENTRIES_PER_BUCKET], *slots = &table->slots[bucket * ENTRIES_PER_BUCKET];
        memcpy(entries, slots, BUCKET_BYTES);
        memset(slots, 0, BUCKET_BYTES);
        for (int i = 0; i < ENTRIES_PER_BUCKET; i++)
            if (entries[i].key) proof_table_add(table, &entries[i]);
    }
}
