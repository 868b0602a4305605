/* Learns from the moves and plans that succeed. Siblings differ by one marble and one ring, so what
 * refuted the last one usually refutes the next. */
#ifndef SEARCH_ORDERING_H
#define SEARCH_ORDERING_H

#include "search/worker.h"

enum { MOST_HISTORY = 256 };

/* A copy, since trying one of the plans changes the list. */
static inline LayoutPlans ordering_layout_plans(const MoveOrdering *ordering, Bits marbles) {
    const LayoutPlans *layout = &ordering->by_layout[mix(marbles) % LAYOUTS];
    return layout->marbles == marbles ? *layout : (LayoutPlans){0};
}

static inline void ordering_add_plan(MoveOrdering *ordering, Bits marbles, Plan plan) {
    plan_to_front(ordering->plans, &ordering->plan_count, KILLER_PLANS, plan);
    if (plan.length <= 1) return;
    LayoutPlans *layout = &ordering->by_layout[mix(marbles) % LAYOUTS];
    if (layout->marbles != marbles) *layout = (LayoutPlans){.marbles = marbles};
    plan_to_front(layout->plans, &layout->count, LAYOUT_PLANS, plan);
}

static inline void history_nudge(int16_t *history, int bonus) {
    *history = (int16_t)(*history + bonus - *history * (bonus < 0 ? -bonus : bonus) / MOST_HISTORY);
}

static inline void ordering_rate_move(MoveOrdering *ordering, Move move, int bonus) {
    history_nudge(&ordering->cell_history[move.to][move.colour], bonus);
    history_nudge(&ordering->ring_history[move.ring], bonus);
}

static inline void ordering_add_move(MoveOrdering *ordering, Move move) {
    int at = 0;
    while (at < ordering->move_count && ordering->moves[at] != step_of(move)) at++;
    if (at == ordering->move_count && at < KILLER_MOVES) ordering->move_count++;
    for (at = min_int(at, KILLER_MOVES - 1); at > 0; at--)
        ordering->moves[at] = ordering->moves[at - 1];
    ordering->moves[0] = step_of(move);
}

#endif
