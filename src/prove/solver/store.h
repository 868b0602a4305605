/* The rules of all that has been proven so far. Equal rules are kept once, which is what makes a
 * certificate small. Any thread may add to it. */
#ifndef PROVE_SOLVER_STORE_H
#define PROVE_SOLVER_STORE_H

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
    RuleId capacity;
    _Atomic RuleId *index; /* open addressing, with twice the capacity */
    atomic_bool full;
    /* Apart from the above, which every thread reads all the time. */
    struct {
        alignas(APART) pthread_mutex_t lock; /* guards adding */
        RuleId count;
    };
} Store;

bool store_open(Store *store, size_t bytes);
void store_close(Store *store);

/* OPEN if the store is full. */
Result store_add(Store *store, Rule rule);
/* Plays `move` and goes on with `next`, or passes `next` on if that is no proof. */
Result store_play(Store *store, Move move, Result next);
/* Answers the loser's moves, which are in the certificate's order. */
Result store_answers(Store *store, const RuleId *answers, int count);

/* A copy of the rules that the `count` roots lead to, for the caller to free. The roots get their
 * new numbers. */
Strategy store_extract(Store *store, RuleId *roots, size_t count);

/* Adds another strategy's rules, and fills `ids` with their new numbers. False if full. */
bool store_import(Store *store, const Strategy *strategy, RuleId *ids);

/* `ids` has a place for each rule, which is not 0 if it is wanted. The first call adds what those
 * lead to, and returns how many that makes. The second drops the others, and leaves each rule's new
 * number in `ids`. No other thread may be using the store for that. */
RuleId store_mark(Store *store, RuleId *ids);
void store_keep(Store *store, RuleId *ids);

#endif
