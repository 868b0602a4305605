#include "search/clock.h"

/* A game has about eight turns for each side that need thought: the rest are jumps, or the steps
 * of a run that is already known. */
enum { TURNS_TO_PLAN_FOR = 8, MOST_PER_SHARE = 2 };

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

Limits limits_none(void) {
    return (Limits){.movetime = NO_LIMIT,
                    .time = {NO_LIMIT, NO_LIMIT},
                    .increment = {NO_LIMIT, NO_LIMIT},
                    .moves_to_go = NO_LIMIT,
                    .depth = NO_LIMIT,
                    .nodes = NO_LIMIT,
                    .mate = NO_LIMIT};
}

static TimeBudget share_clock(int64_t time, int64_t increment, int64_t moves_to_go,
                              int64_t overhead) {
    int64_t turns = moves_to_go > 0 ? least(moves_to_go, TURNS_TO_PLAN_FOR) : TURNS_TO_PLAN_FOR;
    /* Later moves pay the overhead too, out of what the increment does not cover. */
    int64_t reserve = overhead + (increment < overhead ? turns * (overhead - increment) : 0);
    int64_t usable = time - least(reserve, overhead + time / 2);
    if (usable < 0) usable = 0;
    int64_t share = usable / turns + increment;
    int64_t most = least(MOST_PER_SHARE * share, usable * (turns == 1 ? 9 : 5) / 10);
    return (TimeBudget){.aim = least(share, most), .most = most, .saves = true};
}

TimeBudget clock_budget(const Limits *limits, int side, int64_t overhead) {
    TimeBudget budget = {.aim = NO_LIMIT, .most = NO_LIMIT};
    /* A host that names only the other player's clock still expects an answer. */
    int whose = limits->time[side] == NO_LIMIT ? !side : side;
    if (limits->time[whose] != NO_LIMIT) {
        int64_t increment = limits->increment[whose] == NO_LIMIT ? 0 : limits->increment[whose];
        budget = share_clock(limits->time[whose], increment, limits->moves_to_go, overhead);
    }
    if (limits->movetime == NO_LIMIT) return budget;
    /* Leave a little for winding up. */
    int64_t fixed = limits->movetime - least(limits->movetime / 50, overhead);
    if (budget.most == NO_LIMIT || fixed < budget.most)
        budget = (TimeBudget){.aim = fixed, .most = fixed};
    return budget;
}

TimeBudget clock_first_move(TimeBudget budget) {
    enum { PART = 4, LONGEST = 2000000 };
    if (budget.saves) budget.aim = budget.most = least(budget.aim / PART, LONGEST);
    return budget;
}
