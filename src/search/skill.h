/* What each skill level can see. A weak level is short-sighted, and never random. */
#ifndef SEARCH_SKILL_H
#define SEARCH_SKILL_H

#include "search/plan.h"

enum { MAX_SKILL = 10, MAX_DEPTH = 40 };

typedef struct {
    int depth;
    int turns; /* the longest run that it finds, for either side; 1 is an isolation alone */
} Sight;

static inline Sight skill_sight(int skill) {
    static const Sight LEVELS[MAX_SKILL] = {
        {1, 0}, {1, 1}, {1, 2}, {1, 3},         {1, 4},
        {1, 5}, {1, 7}, {2, 9}, {4, MAX_STEPS}, {MAX_DEPTH, MAX_STEPS}};
    return LEVELS[skill - 1];
}

#endif
