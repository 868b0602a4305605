#include "review/position_set.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "api/game.h"
#include "base/memory.h"
#include "rules/symmetry.h"

/* It has no padding, and is compared as bytes. */
typedef struct {
    uint8_t mover[COLOURS], other[COLOURS], pool[COLOURS], variant;
    uint8_t grid[FRAME_SIDE][FRAME_SIDE];
} Shape;

static int compare_shapes(const void *one, const void *other) {
    return memcmp(one, other, sizeof(Shape));
}

/* The least of the position's twelve images. */
static Shape shape_of(const ZertzGame *game) {
    const Position *position = history_now(&game->history);
    Shape least = {0};
    for (int symmetry = 0; symmetry < MAX_SYMMETRIES; symmetry++) {
        Shape image = {.variant = position->variant};
        memcpy(image.mover, position->owned[position->side], COLOURS);
        memcpy(image.other, position->owned[!position->side], COLOURS);
        memcpy(image.pool, position->owned[POOL], COLOURS);
        Axial corner = symmetry_corner(position->rings, symmetry);
        FOR_EACH_CELL (cell, position->rings) {
            Axial at = symmetry_turn(cell, symmetry);
            image.grid[at.column - corner.column][at.row - corner.row] =
                (uint8_t)(bits_has(position_vacant(position), cell)
                              ? 1
                              : 2 + position_colour_at(position, cell));
        }
        if (!symmetry || compare_shapes(&image, &least) < 0) least = image;
    }
    return least;
}

void position_set_add(PositionSet *set, const ZertzGame *game) {
    Shape *shape = allocated(malloc(sizeof *shape));
    *shape = shape_of(game);
    if (*(Shape **)allocated(tsearch(shape, &set->tree, compare_shapes)) != shape) free(shape);
}

bool position_set_has(const PositionSet *set, const ZertzGame *game) {
    Shape shape = shape_of(game);
    return tfind(&shape, &set->tree, compare_shapes);
}

void position_set_clear(PositionSet *set) {
    tdestroy(set->tree, free);
    set->tree = NULL;
}
