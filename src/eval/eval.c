#include "eval/eval.h"

#include <stddef.h>

#define INLINE static inline __attribute__((always_inline))

enum { CLOSED = 99 };

/* The functions below are inlined into both callers, so eval() pays nothing for the list. */
typedef struct {
    int total, count;
    uint16_t *terms;
} Sum;

typedef struct {
    int on_board[COLOURS], marbles, size, pocket, levers, quiet_cells;
} BoardFacts;

INLINE void add(Sum *sum, const int16_t *weight) {
    sum->total += *weight;
    if (sum->terms)
        sum->terms[sum->count++] =
            (uint16_t)((size_t)((const char *)weight - (const char *)&WEIGHTS) / sizeof *weight);
}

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

/* Returns the player's need, as an index. */
INLINE int add_player(Sum *sum, const Position *position, int role, const BoardFacts *facts) {
    int player = position->side ^ role;
    Needs needs = find_needs(position, player, facts);
    int need = min_int(needs.least, NEEDS) - 1;
    uint8_t room[COLOURS];
    int afford =
        variant_room(position->variant, position->owned[!player], position->owned[POOL], room);

    add(sum, &WEIGHTS.holding[role][holding_index(position->variant, position->owned[player])]);
    for (int route = 0; route < ROUTES; route++)
        add(sum,
            &WEIGHTS.route[role][route][needs.route[route] == CLOSED ? 0 : needs.route[route]]);
    add(sum, &WEIGHTS.stock[role][need][facts->marbles]);
    add(sum, &WEIGHTS.shortfall[role][need][min_int(needs.shortfall, 5)]);
    add(sum, &WEIGHTS.afford[role][need][min_int(afford, 11)]);
    add(sum, &WEIGHTS.size[role][need][facts->size]);
    add(sum, &WEIGHTS.pocket[role][need][facts->pocket]);
    for (int colour = 0; colour < COLOURS; colour++)
        FOR_EACH_CELL (cell, position->marbles[colour])
            add(sum, &WEIGHTS.marble[role][min_int(needs.of_colour[colour], 6) - 1]
                                    [bits_count(AROUND[cell] & position->rings)]);
    return need;
}

INLINE void add_all(Sum *sum, const Position *position) {
    BoardFacts facts = survey(position);
    int mover_need = add_player(sum, position, MOVER, &facts);
    int waiter_need = add_player(sum, position, WAITER, &facts);
    add(sum, &WEIGHTS.race[mover_need][waiter_need]);
    add(sum, &WEIGHTS.levers[mover_need][facts.levers]);
    add(sum, &WEIGHTS.quiet_cells[facts.quiet_cells]);
    for (int colour = 0; colour < COLOURS; colour++)
        add(sum, &WEIGHTS.pool[colour][min_int(position->owned[POOL][colour], 4)]);
}

int eval(const Position *position) {
    Sum sum = {0};
    add_all(&sum, position);
    return clamp_int(sum.total, -MAX_EVAL, MAX_EVAL);
}

int eval_terms(const Position *position, uint16_t terms[MAX_TERMS]) {
    Sum sum = {0};
    sum.terms = terms;
    add_all(&sum, position);
    return sum.count;
}
