/* What a search is asked for, and when it must end. With no limit it runs until it is stopped. */
#ifndef ZERTZ_LIMITS_H
#define ZERTZ_LIMITS_H

#include <stdbool.h>

#include "zertz/export.h"

typedef struct ZertzLimits ZertzLimits;

/* Times are in milliseconds, and may be fractional. */
typedef enum {
    ZERTZ_LIMIT_MOVETIME,
    ZERTZ_LIMIT_DEPTH,
    ZERTZ_LIMIT_NODES,
    ZERTZ_LIMIT_MATE, /* look only for a win within this many plies; end at the first proof */
    ZERTZ_LIMIT_P1_TIME,
    ZERTZ_LIMIT_P2_TIME,
    ZERTZ_LIMIT_P1_INCREMENT,
    ZERTZ_LIMIT_P2_INCREMENT,
    ZERTZ_LIMIT_MOVES_TO_GO,
    /* These three are switches: any value but 0 turns one on. */
    ZERTZ_LIMIT_INFINITE, /* give no answer before zertz_engine_stop() */
    ZERTZ_LIMIT_PONDER,   /* likewise, until zertz_engine_ponderhit() starts the clock */
    ZERTZ_LIMIT_THREAT    /* look for the combination that the opponent would have, if to move */
} ZertzLimit;

/* NULL if memory runs out. */
ZERTZ_API ZertzLimits *zertz_limits_new(void);
ZERTZ_API void zertz_limits_free(ZertzLimits *limits);

/* A negative value counts as 0, and a huge one as the largest that makes sense. */
ZERTZ_API void zertz_limits_set(ZertzLimits *limits, ZertzLimit limit, double value);

/* Restricts the search to these first moves, in any spelling, with spaces between. They are
 * checked when a search starts. False if memory runs out. */
ZERTZ_API bool zertz_limits_set_moves(ZertzLimits *limits, const char *moves);

#endif
