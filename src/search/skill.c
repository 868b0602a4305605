#include "search/skill.h"

#include "rules/mix.h"

/* The first rungs are the levels of Skill. docs/performance.md says how they were rated. */
static const struct {
    int elo;
    SkillLimits limits;
} LADDER[] = {
    {LEAST_ELO, {1, 0, false}},   {680, {1, 1, false}},
    {1250, {1, 2, false}},        {1680, {1, 3, false}},
    {1950, {1, 4, false}},        {2140, {1, 5, false}},
    {2280, {1, 7, false}},        {2410, {2, 9, false}},
    {2790, {1, MAX_STEPS, true}}, {MOST_ELO, {5, MAX_STEPS, true}},
};

SkillLimits skill_limits(int skill) {
    return skill < MAX_SKILL ? LADDER[skill - 1].limits : (SkillLimits){MAX_DEPTH, MAX_STEPS, true};
}

SkillLimits skill_limits_for_elo(int elo, uint64_t dice) {
    int above = 1;
    while (LADDER[above].elo < elo) above++;
    int below = LADDER[above - 1].elo;
    bool rounds_up = random_below(&dice, LADDER[above].elo - below) < elo - below;
    return LADDER[above - !rounds_up].limits;
}
