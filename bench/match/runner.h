/* Plays the games that the results lack, several at a time. */
#ifndef BENCH_MATCH_RUNNER_H
#define BENCH_MATCH_RUNNER_H

#include "bench/match/book.h"
#include "bench/match/results.h"

typedef struct {
    Roster roster;
    BookOptions book;
    int64_t games; /* for each pairing */
    int64_t concurrency;
    int64_t shard[2]; /* K of N, from 1 */
    Sprt sprt;
    const char *out;
    bool stop_at_mate, resume, json;
    bool report; /* only on files that were played before */
} MatchOptions;

/* What this run did, whatever was there before. */
typedef struct {
    int64_t games, moves;
    Microseconds time;
} MatchStats;

/* Starts each engine once, so that a wrong command costs no file and no game. */
bool runner_try_engines(const Roster *roster, Problem *problem);
/* False if the match was cut short, other than by the SPRT. */
bool runner_play(const MatchOptions *options, const Book *book, MatchResults *results,
                 MatchStats *stats, Problem *problem);

#endif
