/* What one move is worth, found by playing it. A review tries its alternatives so, and Retry the
 * moves that a player offers. */
#ifndef REVIEW_TRIAL_H
#define REVIEW_TRIAL_H

#include "review/analyst.h"

/* In the analyst's units. Any may be 0. */
typedef struct {
    double refutation; /* for a proof that the move loses */
    double estimate;
    double win; /* for a proof that it wins */
} TrialEffort;

/* The mover's opinion, whose line starts with the move. The opening table's verdict comes as
 * EXPECTED_WIN, since it has no length. The game is left as it was. */
Opinion trial_of(Analyst *analyst, ZertzGame *game, const char *move, TrialEffort effort);

#endif
