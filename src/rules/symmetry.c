#include "rules/symmetry.h"

#include <limits.h>

typedef struct {
    int column, row;
} Point;

/* Symmetry 0 is the identity, 1 to 5 turn by sixths, and 6 to 11 reflect first. */
static Point transform(int cell, int symmetry) {
    Point point = {CELL_COLUMN[cell], CELL_ROW[cell]};
    if (symmetry >= DIRECTIONS) point = (Point){point.row, point.column};
    for (int turn = 0; turn < symmetry % DIRECTIONS; turn++)
        point = (Point){point.row, point.row - point.column};
    return point;
}

static Point lowest_corner(Bits rings, int symmetry) {
    Point corner = {INT_MAX, INT_MAX};
    FOR_EACH_CELL (cell, rings) {
        Point point = transform(cell, symmetry);
        if (point.column < corner.column) corner.column = point.column;
        if (point.row < corner.row) corner.row = point.row;
    }
    return corner;
}

static bool maps_onto_itself(const Position *position, int symmetry, uint8_t *image) {
    Point home = lowest_corner(position->rings, 0), away = lowest_corner(position->rings, symmetry);
    image[NO_CELL] = NO_CELL;
    FOR_EACH_CELL (cell, position->rings) {
        Point point = transform(cell, symmetry);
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
