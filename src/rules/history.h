/* The positions of a game, and the endings that depend on them. */
#ifndef RULES_HISTORY_H
#define RULES_HISTORY_H

#include "rules/chain.h"

typedef enum { ONGOING, FIRST_WINS, SECOND_WINS, DRAWN_BY_PASSES, DRAWN_BY_REPETITION } Outcome;

typedef struct {
    Position position;
    Move move; /* that led here; none for the first */
    Chain chain;
} Turn;

/* Starts as all zeros. Read the fields at will. After changing them, call history_reindex(). */
typedef struct {
    Turn *turns;
    int count, capacity;
    struct HistoryLink *links; /* a hash table of the positions, which finds repetitions */
} History;

/* These two return false if memory runs out, and then change nothing. */
bool history_push(History *history, const Turn *turn);
bool history_copy(History *copy, const History *history);
void history_free(History *history);
/* Keeps the first `count` turns. */
void history_truncate(History *history, int count);
void history_reindex(History *history);

static inline const Position *history_now(const History *history) {
    return &history->turns[history->count - 1].position;
}

/* The first turn that a later position could repeat: no ring and no pool marble has gone since. */
int history_first_repeatable(const History *history);

Outcome history_outcome(const History *history);
/* Has the game ended so that no move can follow? One can after a draw by repetition. */
bool history_is_closed(const History *history);

#endif
