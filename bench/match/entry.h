/* A finished game in a match's file, written and read back. */
#ifndef BENCH_MATCH_ENTRY_H
#define BENCH_MATCH_ENTRY_H

#include "base/input.h"
#include "bench/match/outcome.h"
#include "bench/match/terms.h"
#include "records/record.h"

/* The whole entry, in ZEN, for the caller to free. */
char *entry_format(const Terms *terms, const char *shard, const GameOutcome *outcome,
                   const ZertzGame *opening, const Record *record);

typedef enum {
    ENTRY_READ, /* the input is left at the end of its last line */
    ENTRY_END,
    ENTRY_TORN, /* the file ends in the middle of an entry of ours */
    ENTRY_BAD
} EntryStatus;

/* Reads the next entry's tags into `tags`, and passes over its moves. `line` is the one to blame.
 */
EntryStatus entry_next(Input *input, Tags *tags, int *line, Problem *problem);
bool entry_outcome(const Tags *tags, const Terms *terms, GameOutcome *outcome, Problem *problem);
const char *entry_shard(const Tags *tags);
ZertzGame *entry_opening(const Tags *tags, Problem *problem);

#endif
