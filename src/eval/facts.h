/* What both evaluations work out about a position. Networks are trained on these, so a change here
 * needs a new version of their format. */
#ifndef EVAL_FACTS_H
#define EVAL_FACTS_H

#include "eval/terms.h"
#include "rules/position.h"

#define INLINE static inline __attribute__((always_inline))

enum { CLOSED = 99 };

typedef struct {
    int on_board[COLOURS], marbles, size, pocket, levers, quiet_cells;
} BoardFacts;

/* From 0 for a vacant ring that a placement takes outright, to 5 for a board of blunt corners. */
INLINE int cheapest_pocket(Bits vacant) {
    Bits one = 0, two = 0, three = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++) {
        Bits has = bits_facing(vacant, d);
        three |= two & has, two |= one & has, one |= has;
    }
    if (vacant & ~one) return 0;
    if (vacant & ~two) return 1;
    return 5 - min_int(bits_count(vacant & ~three), 3);
}

INLINE void count_placements(Bits occupied, Bits vacant, BoardFacts *facts) {
    Bits once = 0, twice = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++) {
        Bits jumps = bits_facing(occupied & bits_facing(vacant, d), d);
        Bits is_jumped = bits_facing(occupied, d) & bits_facing(vacant, (d + 3) % DIRECTIONS);
        twice |= (once & (jumps | is_jumped)) | (jumps & is_jumped);
        once |= jumps | is_jumped;
    }
    facts->levers = min_int(bits_count(vacant & once & ~twice), 7);
    facts->quiet_cells = min_int((bits_count(vacant & ~once) + 1) / 2, 11);
}

INLINE BoardFacts survey(const Position *position) {
    Bits occupied = position_occupied(position), vacant = position_vacant(position);
    BoardFacts facts = {.marbles = min_int(bits_count(occupied), 7),
                        .size = bits_count(position->rings) / 8,
                        .pocket = cheapest_pocket(vacant)};
    for (int colour = 0; colour < COLOURS; colour++)
        facts.on_board[colour] = bits_count(position->marbles[colour]);
    count_placements(occupied, vacant, &facts);
    return facts;
}

typedef struct {
    int route[ROUTES];      /* marbles needed, or CLOSED */
    int of_colour[COLOURS]; /* the shortest route that the colour serves */
    int least, shortfall;
} Needs;

INLINE Needs find_needs(const Position *position, int player, const BoardFacts *facts) {
    const uint8_t *held = position->owned[player];
    Needs needs = {.least = CLOSED, .shortfall = CLOSED};
    int each = 0, each_short = 0, lacks[COLOURS];
    for (int colour = 0; colour < COLOURS; colour++) {
        int here = facts->on_board[colour], obtainable = here + position->owned[POOL][colour];
        int alone = variant_goal(position->variant, colour) - held[colour];
        lacks[colour] = max_int(variant_goal_of_each(position->variant) - held[colour], 0);
        each += lacks[colour] > obtainable ? CLOSED : lacks[colour];
        each_short += lacks[colour] > obtainable ? CLOSED : max_int(lacks[colour] - here, 0);
        needs.route[colour] = alone > obtainable ? CLOSED : alone;
        needs.least = min_int(needs.least, needs.route[colour]);
        needs.shortfall = min_int(needs.shortfall, max_int(needs.route[colour] - here, 0));
    }
    needs.route[EACH_COLOUR] = min_int(each, CLOSED);
    needs.least = min_int(needs.least, each);
    needs.shortfall = min_int(needs.shortfall, each_short);
    for (int colour = 0; colour < COLOURS; colour++)
        needs.of_colour[colour] = min_int(needs.route[colour], lacks[colour] ? each : CLOSED);
    return needs;
}

#endif
