/* Checks a draft's moves, on whichever board they fit, and makes a record of them. */
#ifndef RECORDS_REPLAY_H
#define RECORDS_REPLAY_H

#include "records/draft.h"
#include "records/reading.h"

/* Delivers the game that is the draft's tags and its first `count` items, or reports its fault. */
void replay_deliver(const Reading *reading, const Draft *draft, int count);

typedef struct {
    int moves;    /* that were legal, on the best board */
    bool is_good; /* all of them */
    bool is_over;
} Trial;

/* Tries the items from `from` on as a game. The tags count if `from` is 0. */
typedef struct GameTrial GameTrial;
GameTrial *trial_begin(const Reading *reading, const Draft *draft, int from);
/* Goes on to the item before `to`, where no variation may be open. It cannot go back. */
Trial trial_advance(GameTrial *trial, int to);
/* Takes NULL too. */
void trial_end(GameTrial *trial);

#endif
