/* A position, and how a move changes it. Positions are small: copy one, then play on the copy. */
#ifndef RULES_POSITION_H
#define RULES_POSITION_H

#include "rules/bits.h"
#include "rules/board.h"
#include "rules/move.h"
#include "rules/variant.h"
#include <assert.h>

enum { POOL = 2 }; /* owns marbles, as players 0 and 1 do */

typedef struct {
    Bits rings;
    Bits marbles[COLOURS];
    uint64_t key; /* Zobrist, by addition: a count adds its key once for each marble */
    uint8_t owned[3][COLOURS];
    uint8_t side;
    uint8_t variant;
    bool optional_isolation;
} Position;

Position position_start(Board board, Variant variant);

/* The key from scratch, for a position whose fields were set by hand. */
uint64_t position_compute_key(const Position *position);

static inline Bits position_occupied(const Position *position) {
    return position->marbles[WHITE] | position->marbles[GREY] | position->marbles[BLACK];
}

static inline Bits position_vacant(const Position *position) {
    return position->rings & ~position_occupied(position);
}

static inline Bits position_free_rings(const Position *position) {
    return bits_exposed(position->rings) & ~position_occupied(position);
}

static inline int position_colour_at(const Position *position, int cell) {
    return bits_has(position->marbles[GREY], cell) + 2 * bits_has(position->marbles[BLACK], cell);
}

/* The marbles that can jump. While there is one, jumping is compulsory. */
static inline Bits position_jumpers(const Position *position) {
    Bits occupied = position_occupied(position);
    return bits_in_line(occupied, position->rings & ~occupied) & occupied;
}

static inline int position_total(const Position *position, int owner) {
    const uint8_t *owned = position->owned[owner];
    return owned[WHITE] + owned[GREY] + owned[BLACK];
}

/* Whose marbles the side to move places: the pool's, and its own once the pool is empty. */
static inline int position_supplier(const Position *position) {
    return position_total(position, POOL) ? POOL : position->side;
}

/* Did the last move win? No move can win for the other player. */
static inline bool position_lost(const Position *position) {
    return variant_wins(position->variant, position->owned[!position->side]) || !position->rings;
}

static inline void position_give(Position *position, int owner, int colour, int count) {
    position->owned[owner][colour] = (uint8_t)(position->owned[owner][colour] + count);
    position->key += COUNT_KEY[owner][colour] * (uint64_t)count;
}

static inline void position_put(Position *position, int colour, int cell) {
    position->marbles[colour] |= bit(cell);
    position->key += MARBLE_KEY[colour][cell];
}

/* Takes a marble off its ring, and returns its colour. */
static inline int position_lift(Position *position, int cell) {
    int colour = position_colour_at(position, cell);
    position->marbles[colour] &= ~bit(cell);
    position->key -= MARBLE_KEY[colour][cell];
    return colour;
}

static inline void position_remove_ring(Position *position, int cell) {
    position->rings &= ~bit(cell);
    position->key -= RING_KEY[cell];
}

static inline void position_switch_side(Position *position) {
    position->key += position->side ? -FLAG_KEY[0] : FLAG_KEY[0];
    position->side ^= 1;
}

/* The full groups that a placement would leave, the placed marble included. */
static inline Bits position_isolated_by(const Position *position, int cell, int ring) {
    Bits occupied = position_occupied(position) | bit(cell);
    return bits_isolated(occupied, position->rings & ~occupied & ~bit(ring));
}

static inline void position_play_placement(Position *position, Move move) {
    Bits claimed = move.unclaimed ? 0 : position_isolated_by(position, move.to, move.ring);
    position_give(position, position_supplier(position), move.colour, -1);
    position_put(position, move.colour, move.to);
    if (move.ring != NO_CELL) position_remove_ring(position, move.ring);
    FOR_EACH_CELL (cell, claimed) {
        position_give(position, position->side, position_lift(position, cell), 1);
        position_remove_ring(position, cell);
    }
}

static inline void position_play_jump(Position *position, Move move) {
    position_put(position, position_lift(position, move.from), move.to);
    FOR_EACH_CELL (cell, move.taken)
        position_give(position, position->side, position_lift(position, cell), 1);
}

/* The move must be legal. */
static inline void position_play(Position *position, Move move) {
    if (move.kind == MOVE_PLACE) position_play_placement(position, move);
    if (move.kind == MOVE_JUMP) position_play_jump(position, move);
    position_switch_side(position);
    assert(!(position_occupied(position) & ~position->rings));
}

static inline Position position_after(const Position *position, Move move) {
    Position next = *position;
    position_play(&next, move);
    return next;
}

/* A placement that gives the opponent a jump. */
static inline bool position_is_sacrifice(const Position *position, Move move) {
    Position next = position_after(position, move);
    return move.kind == MOVE_PLACE && position_jumpers(&next);
}

#endif
