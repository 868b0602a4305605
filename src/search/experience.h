/* Learns from the moves and plans that succeed. Siblings differ by one marble and one ring, so what
 * refuted the last one usually refutes the next. */
#ifndef SEARCH_EXPERIENCE_H
#define SEARCH_EXPERIENCE_H

#include "search/worker.h"

enum { MOST_HISTORY = 256 };

static inline void experience_add_plan(Experience *experience, Plan plan) {
    int at = 0;
    while (at < experience->plan_count && !plan_equal(&experience->plans[at], &plan)) at++;
    if (at == experience->plan_count && at < KILLER_PLANS) experience->plan_count++;
    memmove(experience->plans + 1, experience->plans,
            (size_t)min_int(at, KILLER_PLANS - 1) * sizeof plan);
    experience->plans[0] = plan;
}

static inline void history_nudge(int16_t *history, int bonus) {
    *history = (int16_t)(*history + bonus - *history * (bonus < 0 ? -bonus : bonus) / MOST_HISTORY);
}

static inline void experience_rate_move(Experience *experience, Move move, int bonus) {
    history_nudge(&experience->cell_history[move.to][move.colour], bonus);
    history_nudge(&experience->ring_history[move.ring], bonus);
}

static inline void experience_add_move(Experience *experience, Move move) {
    int at = 0;
    while (at < experience->move_count && experience->moves[at] != step_of(move)) at++;
    if (at == experience->move_count && at < KILLER_MOVES) experience->move_count++;
    for (at = min_int(at, KILLER_MOVES - 1); at > 0; at--)
        experience->moves[at] = experience->moves[at - 1];
    experience->moves[0] = step_of(move);
}

#endif
