#include "search/tt.h"

#include <assert.h>
#include <stdlib.h>

_Static_assert(sizeof(TTSlot) == 64, "a slot is one cache line");

enum { WORDS = sizeof(TTEntry) / sizeof(uint64_t), DEPTH_PER_AGE = 4 };

static uint64_t load(const _Atomic uint64_t *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

static void save(_Atomic uint64_t *word, uint64_t value) {
    atomic_store_explicit(word, value, memory_order_relaxed);
}

/* Returns the key that the slot's contents belong to. */
static uint64_t read_slot(const TranspositionTable *table, const TTSlot *slot, TTEntry *entry) {
    if (load(&slot->age) < table->first_age) {
        *entry = (TTEntry){0};
        return 0;
    }
    uint64_t words[WORDS], key = load(&slot->check);
    for (int i = 0; i < WORDS; i++) key ^= words[i] = load(&slot->words[i]);
    memcpy(entry, words, sizeof *entry);
    return key;
}

static void write_slot(TTSlot *slot, uint64_t key, uint64_t age, const TTEntry *entry) {
    uint64_t words[WORDS];
    memcpy(words, entry, sizeof *entry);
    for (int i = 0; i < WORDS; i++) {
        save(&slot->words[i], words[i]);
        key ^= words[i];
    }
    save(&slot->check, key);
    save(&slot->age, age);
}

static TTSlot *pair_of(const TranspositionTable *table, uint64_t key) {
    return &table->slots[2 * ((key >> 32) * table->pairs >> 32)];
}

static int16_t shift_mate(int score, int plies) {
    return (int16_t)(score_wins(score)    ? score + plies
                     : score_loses(score) ? score - plies
                                          : score);
}

void tt_init(TranspositionTable *table, void *memory, size_t size) {
    *table = (TranspositionTable){.slots = memory, .pairs = size / (2 * sizeof(TTSlot))};
}

void tt_clear(TranspositionTable *table) { table->first_age = ++table->age; }

bool tt_find(const TranspositionTable *table, uint64_t key, int ply, TTEntry *entry) {
    const TTSlot *pair = pair_of(table, key);
    if (read_slot(table, &pair[0], entry) != key && read_slot(table, &pair[1], entry) != key)
        return false;
    entry->score = shift_mate(entry->score, -ply);
    return entry->bound;
}

static bool is_proof(const TTEntry *entry) { return entry_wins(entry) || entry_loses(entry); }

/* A proof gives way only to a shorter one, so that a win once found is never forgotten. */
static bool improves_on(const TTEntry *entry, const TTEntry *old) {
    if (is_proof(old)) return is_proof(entry) && abs(entry->score) >= abs(old->score);
    return is_proof(entry) || entry->depth + 2 >= old->depth;
}

static int64_t worth(const TranspositionTable *table, const TTSlot *slot, const TTEntry *entry) {
    if (!entry->bound) return INT64_MIN;
    return entry->depth - DEPTH_PER_AGE * (int64_t)(table->age - load(&slot->age));
}

void tt_store(TranspositionTable *table, uint64_t key, int ply, TTEntry entry) {
    assert(entry.bound && entry.bound <= BOUND_EXACT && entry.plan.length <= MAX_STEPS);
    assert(NO_SCORE <= entry.score && entry.score <= MATE - ply);
    TTSlot *pair = pair_of(table, key);
    TTEntry old[2];
    entry.score = shift_mate(entry.score, ply);
    for (int i = 0; i < 2; i++) {
        if (read_slot(table, &pair[i], &old[i]) != key) continue;
        if (is_proof(&old[i])) entry.depth = (int8_t)max_int(entry.depth, old[i].depth);
        if (!entry.plan.length) entry.plan = old[i].plan;
        if (improves_on(&entry, &old[i])) write_slot(&pair[i], key, table->age, &entry);
        return;
    }
    bool second = worth(table, &pair[1], &old[1]) < worth(table, &pair[0], &old[0]);
    write_slot(&pair[second], key, table->age, &entry);
}

int tt_permille_used(const TranspositionTable *table, int64_t nodes) {
    /* Each look is a cache miss, and a quick proof should not wait for them. */
    enum { LOOKED_AT = 125 };
    if ((size_t)nodes < 2 * table->pairs / LOOKED_AT) return 0;
    int used = 0;
    for (int i = 0; i < LOOKED_AT; i++) used += load(&table->slots[i].age) == table->age;
    return used * 1000 / LOOKED_AT;
}
