/* How a game ended: all that the statistics need of it. */
#ifndef BENCH_MATCH_OUTCOME_H
#define BENCH_MATCH_OUTCOME_H

#include "zertz/game.h"

/* By the rules, or by a fault of the loser's. */
typedef enum { END_NORMAL, END_ILLEGAL, END_CRASH, END_HANG, END_FLAG, ENDINGS } Ending;
extern const char *const ENDING_NAMES[ENDINGS];

typedef struct {
    int64_t game; /* from 0 */
    int board;
    ZertzResult result;
    Ending ending;
    bool broke_mate[2]; /* by player: it announced a mate, and did not win within those plies */
} GameOutcome;

#endif
