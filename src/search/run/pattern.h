/* What lies within two steps of a marble, as two numbers that no symmetry changes.
 *
 * Its *lines* tell which sacrifices can move it: a landing that lies deeper inside the board takes
 * more removals to block. Its *flanks* are the six cells between the landings. Another marble there
 * is one placement away from a long jump. */
#ifndef SEARCH_RUN_PATTERN_H
#define SEARCH_RUN_PATTERN_H

#include "patterns.h"
#include "rules/bits.h"

/* A digit from 0 to 3 for each cell. */
typedef struct {
    Bits low, high;
} Digits;

typedef struct {
    Bits rings;
    Digits landings; /* no ring; one that is free to go; one next to such a ring; any other */
    Digits flanks;   /* no ring; a marble; a vacant ring that is free to go; any other */
} Landscape;

static inline Landscape landscape_of(Bits rings, Bits marbles) {
    Bits exposed = bits_exposed(rings), inner = rings & ~exposed;
    return (Landscape){rings,
                       {exposed | (inner & ~bits_near(exposed)), inner},
                       {marbles | inner, rings & ~marbles}};
}

/* Turns the frame so that `cell` is bit 0. Each nearby cell then has a fixed bit. */
static inline Bits seen_from(int cell, Bits set) {
    set &= WITHIN[2][cell];
    return set >> cell | set << (CELLS - cell);
}

static inline int two_steps(int first, int second) {
    return (frame_rotation(first % DIRECTIONS) + frame_rotation(second % DIRECTIONS)) % CELLS;
}

/* Each digit takes two bits, which is safe since no two of the six cells have adjacent ones. */
static inline Bits digits_around(int cell, Digits digits, int turn) {
    Bits six = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++) six |= bit(two_steps(d, d + turn));
    return (seen_from(cell, digits.low) & six) + 2 * (seen_from(cell, digits.high) & six);
}

/* A line's digit is 0 without a neighbour, and else one more than its landing's. */
static inline int pattern_of_lines(const Landscape *landscape, int cell) {
    Bits rings = seen_from(cell, landscape->rings);
    Bits landings = digits_around(cell, landscape->landings, 0), pattern = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++)
        pattern = 5 * pattern +
                  (-(rings >> frame_rotation(d) & 1) & ((landings >> two_steps(d, d) & 3) + 1));
    return LINE_NUMBER[pattern];
}

static inline int pattern_of_flanks(const Landscape *landscape, int cell) {
    Bits flanks = digits_around(cell, landscape->flanks, 1), pattern = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++)
        pattern = 4 * pattern + (flanks >> two_steps(d, d + 1) & 3);
    return FLANK_NUMBER[pattern];
}

#endif
