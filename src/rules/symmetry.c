#include "rules/symmetry.h"

#include <limits.h>
#include <string.h>

Axial symmetry_turn(int cell, int symmetry) {
    Axial point = {CELL_COLUMN[cell], CELL_ROW[cell]};
    if (symmetry >= DIRECTIONS) point = (Axial){point.row, point.column};
    for (int turn = 0; turn < symmetry % DIRECTIONS; turn++)
        point = (Axial){point.row, point.row - point.column};
    return point;
}

Axial symmetry_corner(Bits rings, int symmetry) {
    Axial corner = {INT_MAX, INT_MAX};
    FOR_EACH_CELL (cell, rings) {
        Axial point = symmetry_turn(cell, symmetry);
        if (point.column < corner.column) corner.column = point.column;
        if (point.row < corner.row) corner.row = point.row;
    }
    return corner;
}

static bool maps_onto_itself(const Position *position, int symmetry, uint8_t *image) {
    Axial home = symmetry_corner(position->rings, 0),
          away = symmetry_corner(position->rings, symmetry);
    image[NO_CELL] = NO_CELL;
    FOR_EACH_CELL (cell, position->rings) {
        Axial point = symmetry_turn(cell, symmetry);
        int to =
            frame_cell(point.column - away.column + home.column, point.row - away.row + home.row);
        if (!bits_has(position->rings, to)) return false;
        for (int colour = 0; colour < COLOURS; colour++)
            if (bits_has(position->marbles[colour], cell) !=
                bits_has(position->marbles[colour], to))
                return false;
        image[cell] = (uint8_t)to;
    }
    return true;
}

void symmetry_find(const Position *position, Symmetries *found) {
    found->count = 0;
    for (int symmetry = 1; symmetry < MAX_SYMMETRIES; symmetry++)
        found->count += maps_onto_itself(position, symmetry, found->image[found->count]);
}

bool symmetry_is_first(const Symmetries *symmetries, int cell, int ring) {
    for (int i = 0; i < symmetries->count; i++) {
        const uint8_t *image = symmetries->image[i];
        if (image[cell] < cell || (image[cell] == cell && image[ring] < ring)) return false;
    }
    return true;
}

void symmetry_of_board(Board board, Symmetries *found) {
    Position start = position_start(board, STANDARD);
    symmetry_find(&start, found);
    for (int cell = 0; cell <= NO_CELL; cell++) found->image[found->count][cell] = (uint8_t)cell;
    found->count++;
}

Bits symmetry_cells(const uint8_t *image, Bits set) {
    Bits mapped = 0;
    FOR_EACH_CELL (cell, set) mapped |= bit(image[cell]);
    return mapped;
}

bool symmetry_maps(const uint8_t *image, const Position *from, const Position *to) {
    if (to->side != from->side || memcmp(to->owned, from->owned, sizeof to->owned) != 0)
        return false;
    for (int colour = 0; colour < COLOURS; colour++)
        if (to->marbles[colour] != symmetry_cells(image, from->marbles[colour])) return false;
    return to->rings == symmetry_cells(image, from->rings);
}

Move symmetry_move(const uint8_t *image, Move move) {
    return move.kind == MOVE_JUMP
               ? move_jump(image[move.from], image[move.to], symmetry_cells(image, move.taken))
               : move_place(move.colour, image[move.to], image[move.ring]);
}
