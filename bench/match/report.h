/* A match's results, on standard output. */
#ifndef BENCH_MATCH_REPORT_H
#define BENCH_MATCH_REPORT_H

#include "bench/match/tally.h"

void report_print(const Terms *terms, const MatchTally *tally);
/* Only in a build with cJSON. */
void report_print_json(const Terms *terms, const MatchTally *tally);

#endif
