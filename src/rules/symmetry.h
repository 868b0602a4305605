/* Rotations and reflections, of a board of any shape. */
#ifndef RULES_SYMMETRY_H
#define RULES_SYMMETRY_H

#include "rules/position.h"

enum { MAX_SYMMETRIES = 12 };

/* A point on two axes that lie 120 degrees apart, as in ZIP. */
typedef struct {
    int column, row;
} Axial;

/* Symmetry 0 is the identity, 1 to 5 turn by sixths about the origin, and 6 to 11 reflect first. */
Axial symmetry_turn(int cell, int symmetry);
/* The least column and the least row of the turned rings. */
Axial symmetry_corner(Bits rings, int symmetry);

typedef struct {
    int count;
    uint8_t image[MAX_SYMMETRIES][NO_CELL + 1]; /* where each takes each cell */
} Symmetries;

/* Those that map the position onto itself, without the identity. */
void symmetry_find(const Position *position, Symmetries *found);
/* Those of the empty board, with the identity last. */
void symmetry_of_board(Board board, Symmetries *found);

/* True for exactly one of each family of placements that the symmetries make alike. */
bool symmetry_is_first(const Symmetries *symmetries, int cell, int ring);
Bits symmetry_cells(const uint8_t *image, Bits set);
bool symmetry_maps(const uint8_t *image, const Position *from, const Position *to);
Move symmetry_move(const uint8_t *image, Move move);

#endif
