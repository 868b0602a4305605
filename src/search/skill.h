/* What each skill level can see. A weak level is short-sighted, and never random. */
#ifndef SEARCH_SKILL_H
#define SEARCH_SKILL_H

#include "search/plan.h"

enum { MAX_SKILL = 10, MAX_DEPTH = 40 };

typedef struct {
    int depth;
    int turns;    /* the longest run that it finds, for either side; 1 is an isolation alone */
    bool learned; /* it may evaluate by a network, which senses runs beyond that */
} SkillLimits;

static inline SkillLimits skill_limits(int skill) {
    static const SkillLimits LEVELS[MAX_SKILL] = {
        {1, 0, false},        {1, 1, false},
        {1, 2, false},        {1, 3, false},
        {1, 4, false},        {1, 5, false},
        {1, 7, false},        {2, 9, false},
        {4, MAX_STEPS, true}, {MAX_DEPTH, MAX_STEPS, true}};
    return LEVELS[skill - 1];
}

#endif
