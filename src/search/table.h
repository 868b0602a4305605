/* The transposition table, which all threads share without locks. An entry holds a whole plan, and
 * fills a cache line. Its first word is the key XORed with the others, so a torn entry is a miss.
 */
#ifndef SEARCH_TABLE_H
#define SEARCH_TABLE_H

#include <stdatomic.h>

#include "search/plan.h"
#include "search/score.h"

typedef enum { BOUND_UPPER = 1, BOUND_LOWER, BOUND_EXACT } Bound;

typedef struct {
    Plan plan;
    uint32_t jump; /* where a jump is due: which chain was best, in the order of chain_next() */
    int16_t score;
    int8_t depth;
    uint8_t bound;
} Entry;

typedef struct {
    _Atomic uint64_t check, age, words[sizeof(Entry) / sizeof(uint64_t)];
} Slot;

typedef struct {
    Slot *slots;
    size_t pairs;
    uint64_t age;       /* counts searches */
    uint64_t first_age; /* an older slot counts as empty */
} Table;

/* The memory must be zeroed. */
void table_init(Table *table, void *memory, size_t size);

/* Forgets every entry at once, however large the table. */
void table_clear(Table *table);

/* A mate score counts from the root, `ply` plies up, on its way in and on its way out. */
bool table_find(const Table *table, uint64_t key, int ply, Entry *entry);
void table_store(Table *table, uint64_t key, int ply, Entry entry);

/* How much of it this search, of so many nodes, has filled. */
int table_permille_used(const Table *table, int64_t nodes);

static inline bool entry_wins(const Entry *entry) {
    return entry->bound & BOUND_LOWER && score_wins(entry->score);
}

static inline bool entry_loses(const Entry *entry) {
    return entry->bound & BOUND_UPPER && score_loses(entry->score);
}

/* The first move of an entry, in the position that it is for. */
static inline bool entry_move(const Entry *entry, const Position *position, Move *move) {
    ChainWalk walk;
    chain_begin_at(&walk, position);
    if (!walk.starts) return plan_move(&entry->plan, 0, position, move);
    for (uint32_t index = 0; chain_next(&walk, move); index++)
        if (index == entry->jump) return true;
    return false;
}

#endif
