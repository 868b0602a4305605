/* What both evaluations work out about a position. Networks are trained on these, so a change here
 * needs a new version of their format. */
#ifndef EVAL_FEATURES_H
#define EVAL_FEATURES_H

#include "eval/terms.h"
#include "rules/position.h"

#define INLINE static inline __attribute__((always_inline))

enum { CLOSED = 99 };

/* Sets of vacant rings. */
typedef struct {
    Bits up_to[4]; /* those with at most so many vacant neighbours */
    Bits quiet;    /* a marble there would allow no jump */
    Bits levers;   /* a marble there would force a single jump */
    Bits starts;   /* a marble there could jump */
    Bits bends;    /* it could jump in two directions */
} Terrain;

typedef struct {
    int on_board[COLOURS], marbles, size, pocket, levers, quiet_cells;
    Terrain terrain;
} BoardFeatures;

INLINE Terrain find_terrain(Bits occupied, Bits vacant) {
    Bits one = 0, two = 0, three = 0, four = 0, once = 0, twice = 0, starts = 0, bends = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++) {
        Bits has = bits_facing(vacant, d), jumps = bits_facing(occupied & has, d);
        Bits is_jumped = bits_facing(occupied, d) & bits_facing(vacant, (d + 3) % DIRECTIONS);
        four |= three & has, three |= two & has, two |= one & has, one |= has;
        twice |= (once & (jumps | is_jumped)) | (jumps & is_jumped);
        once |= jumps | is_jumped;
        bends |= starts & jumps;
        starts |= jumps;
    }
    return (Terrain){.up_to = {vacant & ~one, vacant & ~two, vacant & ~three, vacant & ~four},
                     .quiet = vacant & ~once,
                     .levers = vacant & once & ~twice,
                     .starts = vacant & starts,
                     .bends = vacant & bends};
}

/* From 0 for a vacant ring that a placement takes outright, to 5 for a board of blunt corners. */
INLINE int cheapest_pocket(const Terrain *terrain) {
    if (terrain->up_to[0]) return 0;
    if (terrain->up_to[1]) return 1;
    return 5 - min_int(bits_count(terrain->up_to[2]), 3);
}

INLINE BoardFeatures board_features(const Position *position) {
    Bits occupied = position_occupied(position);
    Terrain terrain = find_terrain(occupied, position_vacant(position));
    BoardFeatures features = {.marbles = min_int(bits_count(occupied), 7),
                              .size = bits_count(position->rings) / 8,
                              .pocket = cheapest_pocket(&terrain),
                              .levers = min_int(bits_count(terrain.levers), 7),
                              .quiet_cells = min_int((bits_count(terrain.quiet) + 1) / 2, 11),
                              .terrain = terrain};
    for (int colour = 0; colour < COLOURS; colour++)
        features.on_board[colour] = bits_count(position->marbles[colour]);
    return features;
}

typedef struct {
    int route[ROUTES];      /* marbles needed, or CLOSED */
    int of_colour[COLOURS]; /* the shortest route that the colour serves */
    int least, shortfall;
    uint8_t room[COLOURS]; /* what the opponent can be given of each colour */
    int afford;            /* and in all */
} Needs;

INLINE Needs find_needs(const Position *position, int player, const BoardFeatures *features) {
    const uint8_t *held = position->owned[player];
    Needs needs = {.least = CLOSED, .shortfall = CLOSED};
    int each = 0, each_short = 0, lacks[COLOURS];
    for (int colour = 0; colour < COLOURS; colour++) {
        int here = features->on_board[colour], obtainable = here + position->owned[POOL][colour];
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
    needs.afford = variant_room(position->variant, position->owned[!player], position->owned[POOL],
                                needs.room);
    return needs;
}

#endif
