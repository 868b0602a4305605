/* Plays one game between two engines, and holds them to the rules and the clock. */
#ifndef BENCH_MATCH_REFEREE_H
#define BENCH_MATCH_REFEREE_H

#include "bench/match/outcome.h"
#include "client/remote.h"
#include "records/record.h"

typedef struct {
    GameOutcome outcome; /* all but the game's number */
    Record *record;      /* the caller frees it */
    int64_t moves;       /* that the engines made */
    Problem fault;       /* what the loser did, unless the ending was normal */
} Played;

/* False if there is no result: the match was halted, or else `played->fault` names an engine that
 * cannot be set up. With `stop_at_mate`, a search is stopped once it announces a win. */
bool referee_play(Remote *const players[2], const ZertzGame *opening, bool stop_at_mate,
                  Played *played);

#endif
