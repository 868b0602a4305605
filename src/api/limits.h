/* What the engine sees of a ZertzLimits. */
#ifndef API_LIMITS_H
#define API_LIMITS_H

#include "search/clock.h"
#include "zertz/limits.h"

struct ZertzLimits {
    Limits values;
    char *moves; /* NULL for all of them */
};

#endif
