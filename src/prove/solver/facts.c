#include "prove/solver/facts.h"

#include "os/os.h"

enum { BUCKET_BYTES = FACTS_PER_BUCKET * sizeof(Fact), PROOF_WORTH = 3 };

bool facts_open(Facts *facts, size_t bytes) {
    facts->buckets = bytes / BUCKET_BYTES;
    facts->slots = os_allocate(facts->buckets * BUCKET_BYTES);
    os_prefer_huge_pages(facts->slots, facts->buckets * BUCKET_BYTES);
    for (int i = 0; i < FACT_LOCKS; i++) pthread_mutex_init(&facts->locks[i], NULL);
    return facts->slots;
}

void facts_close(Facts *facts) {
    os_release(facts->slots, facts->buckets * BUCKET_BYTES);
    for (int i = 0; i < FACT_LOCKS; i++) pthread_mutex_destroy(&facts->locks[i]);
}

static size_t bucket_of(const Facts *facts, uint64_t key) {
    return (key >> 32) * facts->buckets >> 32;
}

static Fact *take_bucket(Facts *facts, size_t bucket) {
    pthread_mutex_lock(&facts->locks[bucket % FACT_LOCKS]);
    return &facts->slots[bucket * FACTS_PER_BUCKET];
}

static void release_bucket(Facts *facts, size_t bucket) {
    pthread_mutex_unlock(&facts->locks[bucket % FACT_LOCKS]);
}

Fact facts_find(Facts *facts, uint64_t key) {
    Fact found = {.key = key};
    const Fact *slots = take_bucket(facts, bucket_of(facts, key));
    for (int i = 0; i < FACTS_PER_BUCKET; i++)
        if (slots[i].key == key) found = slots[i];
    release_bucket(facts, bucket_of(facts, key));
    return found;
}

static int worth(const Fact *fact) {
    return fact->key ? fact->cost + (fact->proof ? PROOF_WORTH : 0) : -1;
}

static void join(Fact *known, const Fact *fact) {
    known->cost = (uint8_t)max_int(known->cost, fact->cost);
    if (known->proof) return;
    if (fact->plan.length && (fact->proof || fact->failed[TO_WIN] >= known->failed[TO_WIN]))
        known->plan = fact->plan;
    if (fact->hard) known->hard = fact->hard, known->blocker = fact->blocker;
    known->proof = fact->proof;
    for (int aim = 0; aim < AIMS; aim++)
        known->failed[aim] = fact->proof ? fact->failed[aim]
                                         : (uint8_t)max_int(known->failed[aim], fact->failed[aim]);
}

void facts_add(Facts *facts, const Fact *fact) {
    Fact *slots = take_bucket(facts, bucket_of(facts, fact->key)), *slot = slots;
    for (int i = 1; i < FACTS_PER_BUCKET && slot->key != fact->key; i++)
        if (slots[i].key == fact->key || worth(&slots[i]) < worth(slot)) slot = &slots[i];
    if (slot->key == fact->key)
        join(slot, fact);
    else
        *slot = *fact;
    release_bucket(facts, bucket_of(facts, fact->key));
}

void facts_each(Facts *facts, FactVisitor *visit, void *context) {
    for (size_t bucket = 0; bucket < facts->buckets; bucket++) {
        Fact *slots = take_bucket(facts, bucket);
        for (int i = 0; i < FACTS_PER_BUCKET; i++)
            if (slots[i].key) visit(&slots[i], context);
        release_bucket(facts, bucket);
    }
}
