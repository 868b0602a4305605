/* Every legal move, one at a time, under the plain rules. The search has its own staged order. */
#ifndef RULES_MOVES_H
#define RULES_MOVES_H

#include "rules/chain.h"

typedef struct {
    const Position *position;
    ChainWalk jumps; /* jumps.chain is the path of the last jump returned */
    Bits cells, rings, free_rings;
    Move last;
    int colour;
    bool jumping, passing;
} MoveWalk;

/* The colours that the side to move can place, a bit for each. */
static inline unsigned moves_colours(const Position *position) {
    const uint8_t *supply = position->owned[position_supplier(position)];
    return (unsigned)((supply[WHITE] > 0) | (supply[GREY] > 0) << 1 | (supply[BLACK] > 0) << 2);
}

/* Is the turn a placement, and neither a jump nor a pass? */
static inline bool moves_are_placements(const Position *position) {
    return !position_jumpers(position) && moves_colours(position) && position_vacant(position);
}

/* The rings that may go after a placement on `cell`, or the bit of NO_CELL if none can. */
static inline Bits moves_removals(Bits free_rings, int cell) {
    return free_rings & ~bit(cell) ? free_rings & ~bit(cell) : bit(NO_CELL);
}

/* May this placement leave full groups on the board? Taking the last vacant ring always claims. */
static inline bool moves_may_leave(const Position *position, int cell, int ring) {
    return position->optional_isolation && position_vacant(position) & ~bit(cell) & ~bit(ring) &&
           position_isolated_by(position, cell, ring);
}

/* The position must outlast the walk, and must not be a finished game. */
static inline void moves_begin(MoveWalk *walk, const Position *position) {
    walk->position = position;
    chain_begin_at(&walk->jumps, position);
    walk->jumping = walk->jumps.starts;
    walk->cells = moves_colours(position) ? position_vacant(position) : 0;
    walk->free_rings = position_free_rings(position);
    walk->rings = 0;
    walk->last = move_none();
    walk->colour = COLOURS;
    walk->passing = !walk->cells;
}

static inline bool moves_next_placement(MoveWalk *walk) {
    Move *move = &walk->last;
    if (move->kind && !move->unclaimed && moves_may_leave(walk->position, move->to, move->ring)) {
        move->unclaimed = true;
        return true;
    }
    unsigned colours = moves_colours(walk->position), later = colours >> walk->colour;
    if (later) {
        *move = move_place(walk->colour + bits_first(later), move->to, move->ring);
    } else {
        int cell = move->to;
        if (!walk->rings) {
            if (!walk->cells) return false;
            cell = bits_first(walk->cells);
            walk->cells &= walk->cells - 1;
            walk->rings = moves_removals(walk->free_rings, cell);
        }
        *move = move_place(bits_first(colours), cell, bits_first(walk->rings));
        walk->rings &= walk->rings - 1;
    }
    walk->colour = move->colour + 1;
    return true;
}

static inline bool moves_next(MoveWalk *walk, Move *move) {
    if (walk->jumping) return chain_next(&walk->jumps, move);
    if (walk->passing) {
        walk->passing = false;
        *move = move_pass();
        return true;
    }
    if (!moves_next_placement(walk)) return false;
    *move = walk->last;
    return true;
}

/* Is this placement legal, given that no jump is due? */
static inline bool moves_can_place(const Position *position, Move move) {
    return bits_has(position_vacant(position), move.to) &&
           moves_colours(position) >> move.colour & 1 &&
           bits_has(moves_removals(position_free_rings(position), move.to), move.ring) &&
           (!move.unclaimed || moves_may_leave(position, move.to, move.ring));
}

/* Is any move, however it was come by, legal here? For a jump, `walk` ends on a path for it. */
static inline bool moves_find(MoveWalk *walk, const Position *position, Move wanted) {
    moves_begin(walk, position);
    if (wanted.kind == MOVE_PLACE) return !walk->jumping && moves_can_place(position, wanted);
    if (wanted.kind == MOVE_PASS) return !walk->jumping && walk->passing;
    walk->jumps.starts &= bit(wanted.from);
    for (Move move; chain_next(&walk->jumps, &move);)
        if (move_equal(move, wanted)) return true;
    return false;
}

static inline bool moves_legal(const Position *position, Move move) {
    MoveWalk walk;
    return moves_find(&walk, position, move);
}

#endif
