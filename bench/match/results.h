/* A match's games: their tally, and the files that hold them. */
#ifndef BENCH_MATCH_RESULTS_H
#define BENCH_MATCH_RESULTS_H

#include "base/append_file.h"
#include "bench/match/tally.h"
#include "records/record.h"

/* A pair of which a resumed file has one game. */
typedef struct {
    int64_t pair;
    ZertzGame *opening;
} HalfPair;

/* Starts as all zeros. To play, make the terms and call results_begin(). */
typedef struct {
    Terms terms;
    MatchTally *tally;
    char shard[48]; /* "K/N"; empty where files are only merged */
    AppendFile log; /* without a path if no file is written */
    HalfPair *halves;
    size_t half_count;
} MatchResults;

/* Counts a file's games. The first game of all sets the terms. */
bool results_merge(MatchResults *results, const char *path, Problem *problem);

/* How the first game of a file describes its openings, for the caller to free; empty if it cannot
 * be read. */
char *results_openings_of(const char *path);
/* Creates the file at `path`, unless that is NULL. With `resume` it may exist: its games are
 * counted, and the stump of a last one is cut off. */
bool results_begin(MatchResults *results, const char *path, bool resume, Problem *problem);
/* A copy of the opening with which the file began that pair; NULL if it did not. */
ZertzGame *results_opening(const MatchResults *results, int64_t pair);
/* Appends the game, and then counts it. */
bool results_add(MatchResults *results, const GameOutcome *outcome, const ZertzGame *opening,
                 const Record *record, Problem *problem);

void results_free(MatchResults *results);

#endif
