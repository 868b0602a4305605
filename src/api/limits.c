#include "api/limits.h"

#include <stdlib.h>
#include <string.h>

/* Thirty years in microseconds, and small enough for any sum of limits. */
static const double LARGEST = 1e15;

ZertzLimits *zertz_limits_new(void) {
    ZertzLimits *limits = malloc(sizeof *limits);
    if (limits) *limits = (ZertzLimits){.values = limits_none()};
    return limits;
}

void zertz_limits_free(ZertzLimits *limits) {
    if (limits) free(limits->moves);
    free(limits);
}

static int64_t whole(double value) {
    return (int64_t)(value > LARGEST ? LARGEST : value > 0 ? value : 0);
}

void zertz_limits_set(ZertzLimits *limits, ZertzLimit limit, double value) {
    Limits *values = &limits->values;
    int64_t microseconds = whole(value * 1000);
    switch (limit) {
    case ZERTZ_LIMIT_MOVETIME: values->movetime = microseconds; break;
    case ZERTZ_LIMIT_DEPTH: values->depth = whole(value); break;
    case ZERTZ_LIMIT_NODES: values->nodes = whole(value); break;
    case ZERTZ_LIMIT_MATE: values->mate = whole(value); break;
    case ZERTZ_LIMIT_P1_TIME: values->time[0] = microseconds; break;
    case ZERTZ_LIMIT_P2_TIME: values->time[1] = microseconds; break;
    case ZERTZ_LIMIT_P1_INCREMENT: values->increment[0] = microseconds; break;
    case ZERTZ_LIMIT_P2_INCREMENT: values->increment[1] = microseconds; break;
    case ZERTZ_LIMIT_MOVES_TO_GO: values->moves_to_go = whole(value); break;
    case ZERTZ_LIMIT_INFINITE: values->infinite = value != 0; break;
    case ZERTZ_LIMIT_PONDER: values->ponder = value != 0; break;
    case ZERTZ_LIMIT_THREAT: values->threat = value != 0; break;
    }
}

bool zertz_limits_set_moves(ZertzLimits *limits, const char *moves) {
    char *copy = strdup(moves);
    if (!copy) return false;
    free(limits->moves);
    limits->moves = copy;
    return true;
}
