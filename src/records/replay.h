/* Checks a draft's moves, on whichever board they fit, and makes a record of them. */
#ifndef RECORDS_REPLAY_H
#define RECORDS_REPLAY_H

#include "records/draft.h"
#include "records/reading.h"

/* Delivers the game that is the draft's tags and its first `count` items, or reports its fault. */
void replay_deliver(const Reading *reading, const Draft *draft, int count, bool zen_cells);

typedef struct {
    int moves;    /* that were legal, on the best board */
    bool is_good; /* all of them */
    bool is_over;
} Trial;

/* Tries the items from `from` to the one before `to` as a game. The tags count if `from` is 0. */
Trial replay_try(const Reading *reading, const Draft *draft, int from, int to);

#endif
