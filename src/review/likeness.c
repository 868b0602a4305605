#include "review/likeness.h"

#include <limits.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "review/cells.h"
#include "review/review.h"
#include "review/story.h"

enum { SIDE = 9, TURNS = 6 };

/* It has no padding, and is compared as bytes. */
typedef struct {
    Marbles mover, other, pool;
    int goal;
    char grid[SIDE][SIDE + 3];
} Shape;

typedef struct {
    int q, r; /* on axes 120 degrees apart */
} Axial;

static Axial transform(const Cell *cell, const Cell *origin, int symmetry) {
    int x = cell->x - origin->x;
    Axial at = {x, (cell->y - origin->y + x) / 2};
    if (symmetry >= TURNS) at = (Axial){at.r, at.q};
    for (int turn = 0; turn < symmetry % TURNS; turn++) at = (Axial){at.r, at.r - at.q};
    return at;
}

static void fill_grid(Shape *shape, const Cells *cells, int symmetry) {
    Axial corner = {INT_MAX, INT_MAX}, images[MAX_CELLS];
    for (int i = 0; i < cells->count; i++) {
        images[i] = transform(&cells->items[i], cells->items, symmetry);
        if (cells->items[i].content == '.') continue;
        if (images[i].q < corner.q) corner.q = images[i].q;
        if (images[i].r < corner.r) corner.r = images[i].r;
    }
    memset(shape->grid, 0, sizeof shape->grid);
    for (int i = 0; i < cells->count; i++)
        if (cells->items[i].content != '.')
            shape->grid[images[i].q - corner.q][images[i].r - corner.r] = cells->items[i].content;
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
    for (int symmetry = 0; symmetry < 2 * TURNS; symmetry++) {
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
