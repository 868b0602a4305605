#include "review/position_set.h"

#include <limits.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "review/cells.h"
#include "review/line_summary.h"
#include "review/review.h"
#include "rules/symmetry.h"

/* It has no padding, and is compared as bytes. */
typedef struct {
    Marbles mover, other, pool;
    int goal;
    char grid[FRAME_SIDE][FRAME_SIDE + 3];
} Shape;

static Axial transform(const Cell *cell, const Cell *origin, int symmetry) {
    int x = cell->x - origin->x;
    return symmetry_turn((Axial){x, (cell->y - origin->y + x) / 2}, symmetry);
}

static void fill_grid(Shape *shape, const Cells *cells, int symmetry) {
    Axial corner = {INT_MAX, INT_MAX}, images[MAX_CELLS];
    for (int i = 0; i < cells->count; i++) {
        images[i] = transform(&cells->items[i], cells->items, symmetry);
        if (cells->items[i].content == '.') continue;
        if (images[i].column < corner.column) corner.column = images[i].column;
        if (images[i].row < corner.row) corner.row = images[i].row;
    }
    memset(shape->grid, 0, sizeof shape->grid);
    for (int i = 0; i < cells->count; i++)
        if (cells->items[i].content != '.')
            shape->grid[images[i].column - corner.column][images[i].row - corner.row] =
                cells->items[i].content;
}

static int compare_shapes(const void *one, const void *other) {
    return memcmp(one, other, sizeof(Shape));
}

/* The least of the position's twelve images. */
static Shape shape_of(const ZertzGame *game) {
    ZertzOwner mover = zertz_game_turn(game);
    Cells cells = cells_of(game);
    Shape image = {.mover = marbles_held(game, mover),
                   .other = marbles_held(game, opponent_of(mover)),
                   .pool = marbles_held(game, ZERTZ_POOL),
                   .goal = zertz_game_goal_of_each(game)};
    Shape least = image;
    for (int symmetry = 0; symmetry < MAX_SYMMETRIES; symmetry++) {
        fill_grid(&image, &cells, symmetry);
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
