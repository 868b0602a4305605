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
    return (held[WHITE] >= variant_goal(variant, WHITE)) |
           (held[GREY] >= variant_goal(variant, GREY)) |
           (held[BLACK] >= variant_goal(variant, BLACK)) |
           ((held[WHITE] >= each) & (held[GREY] >= each) & (held[BLACK] >= each));
}

#endif
