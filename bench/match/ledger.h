/* A match's games: their tally, and the files that hold them. */
#ifndef BENCH_MATCH_LEDGER_H
#define BENCH_MATCH_LEDGER_H

#include "bench/host/logbook.h"
#include "bench/match/tally.h"
#include "records/record.h"

/* A pair of which a resumed file has one game. */
typedef struct {
    int64_t pair;
    ZertzGame *opening;
} HalfPair;

/* Starts as all zeros. To play, make the terms and call ledger_begin(). */
typedef struct {
    Terms terms;
    Tally *tally;
    char shard[48];  /* "K/N"; empty where files are only merged */
    Logbook logbook; /* without a path if no file is written */
    HalfPair *halves;
    size_t half_count;
} Ledger;

/* Counts a file's games. The first game of all sets the terms. */
bool ledger_merge(Ledger *ledger, const char *path, Problem *problem);

/* Creates the file at `path`, unless that is NULL. With `resume` it may exist: its games are
 * counted, and the stump of a last one is cut off. */
bool ledger_begin(Ledger *ledger, const char *path, bool resume, Problem *problem);
/* A copy of the opening with which the file began that pair; NULL if it did not. */
ZertzGame *ledger_opening(const Ledger *ledger, int64_t pair);
/* Appends the game, and then counts it. */
bool ledger_add(Ledger *ledger, const Outcome *outcome, const ZertzGame *opening,
                const Record *record, Problem *problem);

void ledger_free(Ledger *ledger);

#endif
