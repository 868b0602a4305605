/* A plan is the placements of one player's run, in order. Jumps are left out: whoever follows a
 * plan tries them all. One ordinary placement is a plan too. */
#ifndef SEARCH_PLAN_H
#define SEARCH_PLAN_H

#include <string.h>

#include "rules/moves.h"

enum { MAX_STEPS = 15, ANY_RING = 62 };

typedef uint16_t Step;

typedef struct {
    Bits keep; /* rings that the run uses, which a spare removal should leave alone */
    Step steps[MAX_STEPS];
    uint16_t length;
} Plan;

static inline Step step_of(Move move) {
    return (Step)(move.to | move.ring << 6 | move.colour << 12 | move.unclaimed << 14);
}

static inline Move step_move(Step step) {
    Move move = move_place(step >> 12 & 3, step & 63, step >> 6 & 63);
    move.unclaimed = step >> 14 & 1;
    return move;
}

/* Empty, unless the move is a placement. */
static inline Plan plan_of(Move move) {
    return move.kind == MOVE_PLACE ? (Plan){.steps = {step_of(move)}, .length = 1} : (Plan){0};
}

/* What is left from step `first` on. */
static inline Plan plan_rest(const Plan *plan, int first) {
    Plan rest = {.keep = plan->keep, .length = (uint16_t)max_int(plan->length - first, 0)};
    for (int i = 0; i < rest.length; i++) rest.steps[i] = plan->steps[first + i];
    return rest;
}

static inline bool plan_equal(const Plan *a, const Plan *b) {
    return a->length == b->length && !memcmp(a->steps, b->steps, a->length * sizeof *a->steps);
}

/* Its index among the plans, or `count`. */
static inline int plan_find(const Plan *plans, int count, const Plan *plan) {
    int at = 0;
    while (at < count && !plan_equal(&plans[at], plan)) at++;
    return at;
}

/* Moves the plan to the front of a list of killer plans, which keeps the `most` newest. */
static inline void plan_to_front(Plan *plans, int *count, int most, Plan plan) {
    int at = plan_find(plans, *count, &plan);
    if (at == *count && at < most) ++*count;
    memmove(plans + 1, plans, (size_t)min_int(at, most - 1) * sizeof plan);
    plans[0] = plan;
}

/* The ring to take where the plan names none, or one that has gone: best one that the plan wants
 * gone anyway, then one beside its path, where a jump could stray, and last one that it uses. */
static inline int plan_spare_ring(const Plan *plan, int index, Bits removals) {
    Bits wanted = 0;
    for (int i = index + 1; i < plan->length; i++) wanted |= bit(step_move(plan->steps[i]).ring);
    Bits harmless = removals & ~plan->keep;
    if (harmless & wanted) return bits_first(harmless & wanted);
    Bits beside = harmless & bits_near(plan->keep);
    return bits_first(beside ? beside : harmless ? harmless : removals);
}

/* Step `index` as a legal move, in a position where no jump is due. A plan is often tried in a
 * position that it was not made for, so a ring or a colour that is not there is replaced. */
static inline bool plan_move(const Plan *plan, int index, const Position *position, Move *move) {
    if (index >= plan->length) return false;
    *move = step_move(plan->steps[index]);
    unsigned colours = moves_colours(position);
    if (!colours || !bits_has(position_vacant(position), move->to)) return false;
    if (!(colours >> move->colour & 1)) move->colour = (uint8_t)bits_last(colours);
    Bits removals = moves_removals(position_free_rings(position), move->to);
    if (!bits_has(removals, move->ring))
        move->ring = (uint8_t)plan_spare_ring(plan, index, removals);
    move->unclaimed = move->unclaimed && moves_may_leave(position, move->to, move->ring);
    return true;
}

#endif
