/* The transposition table, which all threads share without locks. An entry holds a whole plan, and
 * fills a cache line. Its first word is the key XORed with the others, so a torn entry is a miss.
 */
#ifndef SEARCH_TT_H
#define SEARCH_TT_H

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
} TTEntry;

typedef struct {
    _Atomic uint64_t check, age, words[sizeof(TTEntry) / sizeof(uint64_t)];
} TTSlot;

typedef struct {
    TTSlot *slots;
    size_t pairs;
    uint64_t age;       /* counts searches */
    uint64_t first_age; /* an older slot counts as empty */
} TranspositionTable;

/* The memory must be zeroed. */
void tt_init(TranspositionTable *table, void *memory, size_t size);

/* Forgets every entry at once, however large the table. */
void tt_clear(TranspositionTable *table);

/* A mate score counts from the root, `ply` plies up, on its way in and on its way out. */
bool tt_find(const TranspositionTable *table, uint64_t key, int ply, TTEntry *entry);
void tt_store(TranspositionTable *table, uint64_t key, int ply, TTEntry entry);

/* How much of it this search, of so many nodes, has filled. */
int tt_permille_used(const TranspositionTable *table, int64_t nodes);

static inline bool entry_wins(const TTEntry *entry) {
    return entry->bound & BOUND_LOWER && score_wins(entry->score);
}

static inline bool entry_loses(const TTEntry *entry) {
    return entry->bound & BOUND_UPPER && score_loses(entry->score);
}

/* The entry for a win by `move`, and then by the placements of `rest`. */
static inline TTEntry entry_of_win(const Position *position, Move move, const Plan *rest, int score,
                                   int depth) {
    TTEntry entry = {plan_of(move), 0, (int16_t)score, (int8_t)depth, BOUND_LOWER};
    entry.plan.keep = rest->keep;
    for (int i = 0; i < rest->length && entry.plan.length < MAX_STEPS; i++)
        entry.plan.steps[entry.plan.length++] = rest->steps[i];
    ChainWalk walk;
    chain_begin_at(&walk, position);
    for (Move other; chain_next(&walk, &other) && !move_equal(other, move);) entry.jump++;
    return entry;
}

/* The first move of an entry, in the position that it is for. */
static inline bool entry_move(const TTEntry *entry, const Position *position, Move *move) {
    ChainWalk walk;
    chain_begin_at(&walk, position);
    if (!walk.starts) return plan_move(&entry->plan, 0, position, move);
    for (uint32_t index = 0; chain_next(&walk, move); index++)
        if (index == entry->jump) return true;
    return false;
}

#endif
