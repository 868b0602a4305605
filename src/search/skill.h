/* What each skill level can see. A weak level is short-sighted, and never random. */
#ifndef SEARCH_SKILL_H
#define SEARCH_SKILL_H

#include "search/plan.h"

enum { MAX_SKILL = 10, MAX_DEPTH = 40 };
enum { LEAST_ELO = 500, MOST_ELO = 3150 };

typedef struct {
    int depth;
    int turns;    /* the longest run that it finds, for either side; 1 is an isolation alone */
    bool learned; /* it may evaluate by a network, which senses runs beyond that */
} SkillLimits;

SkillLimits skill_limits(int skill);

/* A rating between two rungs of the ladder plays as one or the other, as `dice` decides. */
SkillLimits skill_limits_for_elo(int elo, uint64_t dice);

#endif
