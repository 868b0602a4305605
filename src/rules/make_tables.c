/* Prints tables.h at build time, so that the library needs no start-up and no mutable globals. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "frame.h"
#include "mix.h"

enum { SLOTS = 64 }; /* so that NO_CELL is a harmless index */
enum { RADII = 5 };

static uint64_t columns[SLOTS], rows[SLOTS], around[SLOTS], has_neighbour[DIRECTIONS];
static uint64_t offsets[SLOTS * SLOTS], landings[SLOTS];
static uint64_t beyond[SLOTS * SLOTS], within[RADII * SLOTS], neighbours[SLOTS * DIRECTIONS];

/* Prints `count` values in rows of `width`; a width of 0 makes a flat array. */
static void print(const char *declaration, const uint64_t *values, int count, int width) {
    printf("static const %s = {\n", declaration);
    for (int i = 0; i < count; i++) {
        bool opens = width && i % width == 0, closes = width && (i + 1) % width == 0;
        printf("    %s0x%" PRIX64 "U%s,\n", opens ? "{" : "", values[i], closes ? "}" : "");
    }
    printf("};\n");
}

static void print_random(const char *declaration, int count, int width, uint64_t *seed) {
    uint64_t values[COLOURS * SLOTS];
    for (int i = 0; i < count; i++) values[i] = random_next(seed);
    print(declaration, values, count, width);
}

static void describe(int cell, int column, int row) {
    columns[cell] = (uint64_t)column;
    rows[cell] = (uint64_t)row;
    for (int d = 0; d < DIRECTIONS; d++) {
        int next = frame_cell(column + COLUMN_STEP[d], row + ROW_STEP[d]);
        if (next == NO_CELL) continue;
        neighbours[cell * DIRECTIONS + d] = (uint64_t)next;
        beyond[cell * SLOTS + next] =
            (uint64_t)frame_cell(column + 2 * COLUMN_STEP[d], row + 2 * ROW_STEP[d]);
        landings[cell] |= bit((int)beyond[cell * SLOTS + next]) & ~bit(NO_CELL);
        around[cell] |= bit(next);
        has_neighbour[d] |= bit(cell);
    }
}

static void measure_distances(void) {
    for (int cell = 0; cell < CELLS; cell++) {
        within[cell] = bit(cell);
        for (int at = SLOTS + cell; at < RADII * SLOTS; at += SLOTS)
            FOR_EACH_CELL (inner, within[at - SLOTS]) within[at] |= bit(inner) | around[inner];
    }
}

/* Numbers the offsets that no symmetry makes alike, the nearest first. Far ones share numbers. */
static int offset_number(int across, int up) {
    static const int FIRST[FRAME_SIDE] = {0, 0, 1, 3, 5, 8, 10, 11, 11};
    int x = abs(across), y = abs(up), z = abs(across - up);
    int distance = max_int(max_int(x, y), z), aside = min_int(min_int(x, y), z);
    return FIRST[distance] + (distance <= 4 ? aside : distance == 5 && aside);
}

int main(void) {
    for (int i = 0; i < SLOTS * DIRECTIONS; i++) neighbours[i] = NO_CELL;
    for (int column = 0; column < FRAME_SIDE; column++)
        for (int row = 0; row < FRAME_SIDE; row++)
            if (frame_cell(column, row) != NO_CELL) describe(frame_cell(column, row), column, row);

    measure_distances();
    for (int a = 0; a < CELLS; a++)
        for (int b = 0; b < CELLS; b++)
            offsets[a * SLOTS + b] = (uint64_t)offset_number((int)columns[a] - (int)columns[b],
                                                             (int)rows[a] - (int)rows[b]);

    printf("/* Made by make_tables.c. */\n#pragma once\n#include <stdint.h>\n");
    print("uint8_t CELL_COLUMN[64]", columns, SLOTS, 0);
    print("uint8_t CELL_ROW[64]", rows, SLOTS, 0);
    print("uint8_t NEIGHBOUR[64][6]", neighbours, SLOTS * DIRECTIONS, DIRECTIONS);
    /* Where a jump from one cell over its neighbour lands. */
    print("uint8_t BEYOND[64][64]", beyond, SLOTS * SLOTS, SLOTS);
    print("uint8_t OFFSET[64][64]", offsets, SLOTS * SLOTS, SLOTS);
    print("uint64_t AROUND[64]", around, SLOTS, 0);
    print("uint64_t LANDINGS[64]", landings, SLOTS, 0);
    print("uint64_t WITHIN[5][64]", within, RADII * SLOTS, SLOTS);
    print("uint64_t HAS_NEIGHBOUR[6]", has_neighbour, DIRECTIONS, 0);

    uint64_t seed = 1999;
    print_random("uint64_t RING_KEY[64]", SLOTS, 0, &seed);
    print_random("uint64_t MARBLE_KEY[3][64]", COLOURS * SLOTS, SLOTS, &seed);
    print_random("uint64_t COUNT_KEY[3][3]", 3 * COLOURS, COLOURS, &seed);
    print_random("uint64_t FLAG_KEY[3]", 3, 0, &seed);
    return fflush(stdout) != 0;
}
