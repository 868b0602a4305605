/* Walks through every chain of jumps. A composed position can have a hundred thousand, so they
 * are never kept in a list. */
#ifndef RULES_CHAIN_H
#define RULES_CHAIN_H

#include "rules/position.h"

enum { MAX_HOPS = MAX_MARBLES - 1 };

typedef struct {
    uint8_t hops;
    uint8_t cells[MAX_HOPS + 1]; /* the start, then each landing */
} Chain;

typedef struct {
    Chain chain;                   /* the one found last */
    uint8_t untried[MAX_HOPS + 1]; /* at each cell of the chain, a bit for each jump still to try */
    uint8_t over[MAX_HOPS + 1];
    Bits rings, occupied, starts, taken;
} ChainWalk;

/* A bit for each direction in which a marble on `cell` can jump. */
static inline unsigned chain_directions(int cell, Bits occupied, Bits rings) {
    unsigned open = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++) {
        int over = NEIGHBOUR[cell][d];
        open |= (unsigned)(occupied >> over & (rings & ~occupied) >> NEIGHBOUR[over][d] & 1) << d;
    }
    return open;
}

/* `jumpers` are those of position_jumpers(). */
static inline void chain_begin(ChainWalk *walk, Bits jumpers, Bits occupied, Bits rings) {
    walk->rings = rings;
    walk->occupied = occupied;
    walk->starts = jumpers;
    walk->taken = 0;
    walk->chain.hops = 0;
    walk->untried[0] = 0;
}

static inline void chain_begin_at(ChainWalk *walk, const Position *position) {
    chain_begin(walk, position_jumpers(position), position_occupied(position), position->rings);
}

static inline unsigned chain_open_at_end(const ChainWalk *walk) {
    Bits others = walk->occupied & ~walk->taken & ~bit(walk->chain.cells[0]);
    return chain_directions(walk->chain.cells[walk->chain.hops], others, walk->rings);
}

/* Finds the next chain, and its effect. False when there is no other. */
static inline bool chain_next(ChainWalk *walk, Move *move) {
    Chain *chain = &walk->chain;
    while (chain->hops && !walk->untried[chain->hops])
        walk->taken ^= bit(walk->over[chain->hops--]);
    if (!walk->untried[chain->hops]) {
        if (!walk->starts) return false;
        chain->cells[0] = (uint8_t)bits_first(walk->starts);
        walk->starts &= walk->starts - 1;
        walk->untried[0] = (uint8_t)chain_open_at_end(walk);
    }
    for (unsigned open; (open = walk->untried[chain->hops]);) {
        int d = bits_first(open), over = NEIGHBOUR[chain->cells[chain->hops]][d];
        walk->untried[chain->hops++] = (uint8_t)(open & (open - 1));
        walk->over[chain->hops] = (uint8_t)over;
        walk->taken |= bit(over);
        chain->cells[chain->hops] = NEIGHBOUR[over][d];
        walk->untried[chain->hops] = (uint8_t)chain_open_at_end(walk);
    }
    *move = move_jump(chain->cells[0], chain->cells[chain->hops], walk->taken);
    return true;
}

/* The cell that a hop passes over, or NO_CELL if the two cells are not a hop apart. */
static inline int chain_jumped_cell(int from, int to) {
    for (int d = 0; d < DIRECTIONS; d++)
        if (NEIGHBOUR[NEIGHBOUR[from][d]][d] == to) return NEIGHBOUR[from][d];
    return NO_CELL;
}

#endif
