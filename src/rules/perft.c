#include "rules/perft.h"

#include "rules/moves.h"

enum { VISITS_BETWEEN_POLLS = 256 };

static uint64_t count_chains_from(int cell, Bits others, Bits rings) {
    uint64_t count = 0;
    FOR_EACH_CELL (over, AROUND[cell] & others) {
        int to = BEYOND[cell][over];
        if (!bits_has(rings & ~others, to)) continue;
        Bits left = others & ~bit(over);
        count += AROUND[to] & left ? count_chains_from(to, left, rings) : 1;
    }
    return count ? count : 1;
}

static inline uint64_t count_chains(Bits jumpers, Bits occupied, Bits rings) {
    uint64_t count = 0;
    FOR_EACH_CELL (cell, jumpers) count += count_chains_from(cell, occupied & ~bit(cell), rings);
    return count;
}

/* The pairs of a cell to place on and a ring to remove. */
static inline uint64_t count_sites(Bits vacant, Bits free_rings) {
    uint64_t cells = (uint64_t)bits_count(vacant), rings = (uint64_t)bits_count(free_rings);
    return rings > 1 ? (cells - 1) * rings : cells;
}

/* The number of moves, by arithmetic where they are placements. Isolation must be automatic. */
static inline uint64_t count_moves(const Position *position) {
    if (position_lost(position)) return 0;
    Bits occupied = position_occupied(position), jumpers = position_jumpers(position);
    if (jumpers) return count_chains(jumpers, occupied, position->rings);
    uint64_t count = count_sites(position_vacant(position), position_free_rings(position)) *
                     (uint64_t)bits_count(moves_colours(position));
    return count ? count : 1;
}

/* What the replies to a placement owe to its colour, summed over the colours that can be placed. */
typedef struct {
    uint64_t colours, reply_colours, passes;
} Supply;

static Supply supply_after_placing(const Position *position) {
    Supply supply = {0};
    FOR_EACH_CELL (colour, moves_colours(position)) {
        Position next = *position;
        position_give(&next, position_supplier(position), colour, -1);
        position_switch_side(&next);
        supply.colours++;
        supply.reply_colours += (uint64_t)bits_count(moves_colours(&next));
        supply.passes += !moves_colours(&next);
    }
    return supply;
}

static uint64_t count_replies_to(const Position *position, Supply supply, int cell, int ring) {
    Position next =
        position_after(position, move_place(bits_first(moves_colours(position)), cell, ring));
    /* The colour makes no difference beyond the supply, unless the marble ends up in a hand. */
    if (bits_has(next.rings, cell) && position_supplier(position) == POOL) {
        if (position_lost(&next)) return 0;
        Bits jumpers = position_jumpers(&next);
        if (jumpers)
            return count_chains(jumpers, position_occupied(&next), next.rings) * supply.colours;
        return count_sites(position_vacant(&next), position_free_rings(&next)) *
                   supply.reply_colours +
               supply.passes;
    }
    uint64_t count = count_moves(&next);
    FOR_EACH_CELL (colour, moves_colours(position) & (moves_colours(position) - 1)) {
        next = position_after(position, move_place(colour, cell, ring));
        count += count_moves(&next);
    }
    return count;
}

/* The removals that might isolate something. A marble that keeps a vacant neighbour is safe, so
 * only one that has a single such neighbour, or none, calls for a closer look. */
static inline Bits risky_removals(Bits occupied, Bits vacant) {
    Bits risky = 0;
    FOR_EACH_CELL (cell, occupied) {
        Bits air = AROUND[cell] & vacant;
        if (!air) return ~(Bits)0;
        risky |= bits_several(air) ? 0 : air;
    }
    return risky;
}

/* The last two turns, where the first is a placement. The replies hardly depend on its colour, and
 * the jumps among them depend on the ring only if a chain could land there. */
static uint64_t count_after_placements(const Position *position) {
    Supply supply = supply_after_placing(position);
    Bits rings = position->rings, free_rings = position_free_rings(position);
    Bits exposed_without[NO_CELL + 1];
    FOR_EACH_CELL (ring, free_rings) exposed_without[ring] = bits_exposed(rings & ~bit(ring));
    uint64_t count = 0;
    FOR_EACH_CELL (cell, position_vacant(position)) {
        Bits occupied = position_occupied(position) | bit(cell), vacant = rings & ~occupied;
        Bits removals = free_rings & vacant, risky = removals & risky_removals(occupied, vacant);
        if (!removals) count += count_replies_to(position, supply, cell, NO_CELL);
        FOR_EACH_CELL (ring, risky) count += count_replies_to(position, supply, cell, ring);
        removals &= ~risky;

        Bits jumpers = AROUND[cell] & occupied ? bits_in_line(occupied, vacant) & occupied : 0;
        if (jumpers) {
            Bits landings = bits_in_line(occupied, jumpers) & vacant;
            for (Bits more = landings; more; landings |= more)
                more = bits_in_line(occupied, more) & vacant & ~landings;
            count += count_chains(jumpers, occupied, rings) * supply.colours *
                     (uint64_t)bits_count(removals & ~landings);
            removals &= landings;
        }
        FOR_EACH_CELL (ring, removals) {
            Bits left = vacant & ~bit(ring);
            Bits still = jumpers ? bits_in_line(occupied, left) & occupied : 0;
            count += still
                         ? count_chains(still, occupied, rings & ~bit(ring)) * supply.colours
                         : count_sites(left, exposed_without[ring] & left) * supply.reply_colours +
                               supply.passes;
        }
    }
    return count;
}

static bool stopped(PerftControl *control) {
    if (control->keep_going && !control->stopped && ++control->visits % VISITS_BETWEEN_POLLS == 0)
        control->stopped = !control->keep_going(control->context);
    return control->stopped;
}

uint64_t perft(const Position *position, int depth, PerftControl *control) {
    if (depth <= 0) return 1;
    if (depth == 1 && !position->optional_isolation) return count_moves(position);
    if (position_lost(position) || stopped(control)) return 0;
    MoveWalk walk;
    moves_begin(&walk, position);
    if (depth == 2 && !position->optional_isolation && !walk.jumping && !walk.passing)
        return count_after_placements(position);
    uint64_t count = 0;
    for (Move move; !control->stopped && moves_next(&walk, &move);) {
        Position next = position_after(position, move);
        count += perft(&next, depth - 1, control);
    }
    return count;
}
