/* The rules of all that has been proven so far. Equal rules are kept once, which is what makes a
 * certificate small. Any thread may add to it. */
#ifndef SEARCH_PROVER_STORE_H
#define SEARCH_PROVER_STORE_H

#include <pthread.h>
#include <stdalign.h>
#include <stdatomic.h>

#include "prove/certificate/strategy.h"

/* Bytes between things that different threads write: CPUs fetch cache lines in pairs. */
enum { APART = 128 };

/* What an attempt at a proof gives: a RuleId, or one of these. */
typedef uint32_t Result;
static const Result OPEN = UINT32_MAX, REFUTED = UINT32_MAX - 1;
static inline bool is_proof(Result result) { return result < REFUTED; }

typedef struct {
    Rule *rules;
    RuleId capacity, most; /* that are in use, and that the memory could hold */
    _Atomic RuleId *index; /* open addressing, with twice the capacity */
    RuleId *marks;         /* for store_keep_marked() */
    uint8_t *turns;        /* the most that the winner needs from each rule on */
    atomic_bool full;
    /* Apart from the above, which every thread reads all the time. */
    struct {
        alignas(APART) pthread_mutex_t lock; /* guards adding */
        RuleId count;
    };
} Store;

/* The memory must be zeroed. */
void store_init(Store *store, void *memory, size_t size);
void store_clear(Store *store);
/* Uses a `part`th of the memory, which must hold the rules that there are. */
void store_resize(Store *store, int part);

/* OPEN if the store is full. */
Result store_add(Store *store, Rule rule);
/* Plays `move` and goes on with `next`, or passes `next` on if that is no proof. */
Result store_play(Store *store, Move move, Result next);
/* Answers the loser's moves, which are in the certificate's order. */
Result store_answers(Store *store, const RuleId *answers, int count);

/* The most plies that the rule's win takes, from a position with the winner or the loser to move.
 */
static inline int store_plies(const Store *store, RuleId rule, bool winner_moves) {
    return 2 * store->turns[rule] - winner_moves;
}

/* The rules so far. */
Strategy store_view(Store *store);

/* Drops the rules whose mark is 0, and makes each other mark the rule's new number. No other thread
 * may be using the store. */
void store_keep_marked(Store *store);

#endif
