/* A finished game as ZEN, written and read back. */
#ifndef BENCH_MATCH_RECORD_H
#define BENCH_MATCH_RECORD_H

#include "bench/host/textfile.h"
#include "bench/match/outcome.h"
#include "bench/match/terms.h"

/* The whole record, for the caller to free. */
char *record_format(const Terms *terms, const char *shard, const Outcome *outcome,
                    const ZertzGame *opening, const char *movetext);

typedef enum {
    RECORD_READ,
    RECORD_END,
    RECORD_TORN, /* the file ends in the middle of a record of ours */
    RECORD_BAD
} RecordStatus;

/* Reads the next record's tags into `tags`, and passes over its moves. */
RecordStatus record_next(TextFile *file, Tags *tags, Problem *problem);
bool record_outcome(const Tags *tags, const Terms *terms, Outcome *outcome, Problem *problem);
const char *record_shard(const Tags *tags);
ZertzGame *record_opening(const Tags *tags, Problem *problem);

#endif
