/* The frame that all boards share: the 61-ring hexagon, in the axial coordinates of ZIP.
 *
 * Cell (column, row) is bit (13 * column + row) mod 61. That packs the hexagon into one word
 * without a gap, and makes a step in any direction a rotation of 61 bits. */
#ifndef RULES_FRAME_H
#define RULES_FRAME_H

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Bits;

enum { CELLS = 61, NO_CELL = 63, FRAME_SIDE = 9, DIRECTIONS = 6 };
enum { WHITE, GREY, BLACK, COLOURS };
enum { MAX_MARBLES = 24 };
enum { OFFSETS = 12 }; /* the ways for two cells to lie, as make_tables.c numbers them */

/* In order around a cell, so that direction d + 3 is the opposite of d. */
static const int COLUMN_STEP[DIRECTIONS] = {0, 1, 1, 0, -1, -1};
static const int ROW_STEP[DIRECTIONS] = {1, 1, 0, -1, -1, 0};

static inline int frame_rotation(int direction) {
    return (13 * COLUMN_STEP[direction] + ROW_STEP[direction] + CELLS) % CELLS;
}

/* NO_CELL outside the hexagon. */
static inline int frame_cell(int column, int row) {
    bool inside = column >= 0 && column < FRAME_SIDE && row >= 0 && row < FRAME_SIDE &&
                  column - row <= 4 && row - column <= 4;
    return inside ? (13 * column + row) % CELLS : NO_CELL;
}

static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

static inline Bits bit(int cell) { return (Bits)1 << cell; }
static inline bool bits_has(Bits set, int cell) { return set >> cell & 1; }
static inline int bits_first(Bits set) { return __builtin_ctzll(set); }
static inline int bits_last(Bits set) { return 63 - __builtin_clzll(set); }
static inline int bits_count(Bits set) { return __builtin_popcountll(set); }
static inline bool bits_several(Bits set) { return set & (set - 1); }

/* Declares the int `cell`, and runs the body for each member of `set`, which is read once.
 * `break` and `continue` work as usual. */
// NOLINTBEGIN(bugprone-macro-parentheses): `cell` is a name being declared
#define FOR_EACH_CELL(cell, set)                                                                   \
    for (Bits cell##_rest = (set), cell##_once = 1; cell##_once; cell##_once = 0)                  \
        for (int cell = 0; cell##_rest && (cell = bits_first(cell##_rest), 1);                     \
             cell##_rest &= cell##_rest - 1)
// NOLINTEND(bugprone-macro-parentheses)

#endif
