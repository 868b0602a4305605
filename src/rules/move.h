/* One whole turn, by its effect. Chains of jumps that differ only in their order are one Move;
 * chain.h tells them apart. */
#ifndef RULES_MOVE_H
#define RULES_MOVE_H

#include "rules/frame.h"

typedef enum { MOVE_NONE, MOVE_PLACE, MOVE_JUMP, MOVE_PASS } MoveKind;

typedef struct {
    Bits taken; /* the marbles jumped over */
    uint8_t kind;
    uint8_t from;   /* where the jumping marble starts */
    uint8_t to;     /* where the marble is placed, or lands */
    uint8_t colour; /* of the marble placed */
    uint8_t ring;   /* the ring removed, or NO_CELL */
    bool unclaimed; /* full groups are left on the board */
} Move;

static inline Move move_none(void) { return (Move){.kind = MOVE_NONE}; }
static inline Move move_pass(void) { return (Move){.kind = MOVE_PASS}; }

static inline Move move_place(int colour, int cell, int ring) {
    return (Move){
        .kind = MOVE_PLACE, .colour = (uint8_t)colour, .to = (uint8_t)cell, .ring = (uint8_t)ring};
}

static inline Move move_jump(int from, int to, Bits taken) {
    return (Move){.kind = MOVE_JUMP, .from = (uint8_t)from, .to = (uint8_t)to, .taken = taken};
}

static inline bool move_equal(Move a, Move b) {
    return a.kind == b.kind && a.to == b.to && a.ring == b.ring && a.colour == b.colour &&
           a.from == b.from && a.taken == b.taken && a.unclaimed == b.unclaimed;
}

#endif
