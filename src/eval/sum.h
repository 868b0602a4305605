/* Picks the hand-written terms of a position. They are the first of the network's inputs too. */
#ifndef EVAL_SUM_H
#define EVAL_SUM_H

#include <stddef.h>

#include "eval/features.h"

/* The functions below are inlined into their callers, so eval() pays nothing for the list. */
typedef struct {
    int total, count;
    bool lists;
    uint16_t *terms;
    int first; /* the number that the first weight has in the list */
} Sum;

INLINE void add(Sum *sum, const int16_t *weight) {
    sum->total += *weight;
    if (sum->lists)
        sum->terms[sum->count++] =
            (uint16_t)((size_t)sum->first +
                       (size_t)((const char *)weight - (const char *)&WEIGHTS) / sizeof *weight);
}

/* Returns the player's need, as an index. */
INLINE int add_player(Sum *sum, const Position *position, int role, const BoardFeatures *features,
                      Needs *found) {
    int player = position->side ^ role;
    Needs needs = *found = find_needs(position, player, features);
    int need = min_int(needs.least, NEEDS) - 1;

    add(sum, &WEIGHTS.holding[role][holding_index(position->variant, position->owned[player])]);
    for (int route = 0; route < ROUTES; route++)
        add(sum,
            &WEIGHTS.route[role][route][needs.route[route] == CLOSED ? 0 : needs.route[route]]);
    add(sum, &WEIGHTS.stock[role][need][features->marbles]);
    add(sum, &WEIGHTS.shortfall[role][need][min_int(needs.shortfall, 5)]);
    add(sum, &WEIGHTS.afford[role][need][min_int(needs.afford, 11)]);
    add(sum, &WEIGHTS.size[role][need][features->size]);
    add(sum, &WEIGHTS.pocket[role][need][features->pocket]);
    for (int colour = 0; colour < COLOURS; colour++)
        FOR_EACH_CELL (cell, position->marbles[colour])
            add(sum, &WEIGHTS.marble[role][min_int(needs.of_colour[colour], 6) - 1]
                                    [bits_count(AROUND[cell] & position->rings)]);
    return need;
}

INLINE void add_all(Sum *sum, const Position *position, const BoardFeatures *features,
                    Needs needs[ROLES]) {
    int mover_need = add_player(sum, position, MOVER, features, &needs[MOVER]);
    int waiter_need = add_player(sum, position, WAITER, features, &needs[WAITER]);
    add(sum, &WEIGHTS.race[mover_need][waiter_need]);
    add(sum, &WEIGHTS.levers[mover_need][features->levers]);
    add(sum, &WEIGHTS.quiet_cells[features->quiet_cells]);
    for (int colour = 0; colour < COLOURS; colour++)
        add(sum, &WEIGHTS.pool[colour][min_int(position->owned[POOL][colour], 4)]);
}

#endif
