/* The command line of zertz match. */
#ifndef BENCH_MATCH_OPTIONS_H
#define BENCH_MATCH_OPTIONS_H

#include "bench/host/flags.h"
#include "bench/match/book.h"
#include "bench/match/stats.h"

typedef struct {
    CommonOptions common;
    BookOptions book;
    int64_t games; /* for each pairing */
    int64_t concurrency;
    int64_t shard, shards; /* K of N, from 1 */
    Sprt sprt;
    const char *out;
    bool resume;
    bool report; /* of the files from argv[optind] on */
} MatchOptions;

/* Returns KEEP_GOING, or the exit status. Call roster_free() whatever it returns. */
int match_options_read(MatchOptions *options, int argc, char **argv);

#endif
