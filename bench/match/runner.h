/* Plays the games that the ledger lacks, several at a time. */
#ifndef BENCH_MATCH_RUNNER_H
#define BENCH_MATCH_RUNNER_H

#include "bench/match/ledger.h"
#include "bench/match/options.h"

/* What this run did, whatever was there before. */
typedef struct {
    int64_t games, moves;
    Microseconds time;
} Effort;

/* Starts each engine once, so that a wrong command costs no file and no game. */
bool runner_try_engines(const Roster *roster, Problem *problem);
/* False if the match was cut short, other than by the SPRT. */
bool runner_play(const MatchOptions *options, const Book *book, Ledger *ledger, Effort *effort,
                 Problem *problem);

#endif
