/* The variants: how many marbles there are, and which sets of them win. */
#ifndef RULES_VARIANT_H
#define RULES_VARIANT_H

#include "rules/frame.h"

/* Blitz has one marble fewer of each colour, and each of its goals is one lower. */
typedef enum { STANDARD, BLITZ } Variant;

static inline int variant_marbles(Variant variant, int colour) {
    return 6 + 2 * colour - (int)variant;
}

static inline int variant_goal(Variant variant, int colour) { return 4 + colour - (int)variant; }
static inline int variant_goal_of_each(Variant variant) { return 3 - (int)variant; }

static inline bool variant_wins(Variant variant, const uint8_t held[COLOURS]) {
    int each = variant_goal_of_each(variant);
    return held[WHITE] >= variant_goal(variant, WHITE) ||
           held[GREY] >= variant_goal(variant, GREY) ||
           held[BLACK] >= variant_goal(variant, BLACK) ||
           (held[WHITE] >= each && held[GREY] >= each && held[BLACK] >= each);
}

/* How many marbles of each colour a player can be handed from `supply` and still have no set.
 * Returns their sum, or -1 if the player has a set already. */
static inline int variant_room(Variant variant, const uint8_t held[COLOURS],
                               const uint8_t supply[COLOURS], uint8_t room[COLOURS]) {
    int total = 0, short_colour = -1, least_loss = MAX_MARBLES;
    for (int colour = 0; colour < COLOURS; colour++) {
        int below_goal = variant_goal(variant, colour) - 1 - held[colour];
        int below_each = variant_goal_of_each(variant) - 1 - held[colour];
        if (below_goal < 0) return -1;
        room[colour] = (uint8_t)(below_goal < supply[colour] ? below_goal : supply[colour]);
        total += room[colour];
        /* One colour must also stay short of the goal for each. */
        int loss = room[colour] > below_each ? room[colour] - below_each : 0;
        if (below_each >= 0 && loss < least_loss) short_colour = colour, least_loss = loss;
    }
    if (short_colour < 0) return -1;
    room[short_colour] = (uint8_t)(room[short_colour] - least_loss);
    return total - least_loss;
}

#endif
