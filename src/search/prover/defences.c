#include "search/prover/defences.h"

#include <stdlib.h>

#include "rules/symmetry.h"

static int common_divisor(int a, int b) { return b ? common_divisor(b, a % b) : a; }

/* The golden section spreads the picks evenly. */
static int stride_for(int count) {
    int stride = (int)(count * 0.618) + 1;
    while (common_divisor(count, stride) != 1) stride++;
    return stride;
}

/* If it fails, the moves have been freed. */
static bool make_room(Defences *defences, size_t *capacity) {
    *capacity = *capacity ? 8 * *capacity : 64;
    Move *moves = realloc(defences->moves, *capacity * sizeof *moves);
    if (!moves) free(defences->moves);
    return (defences->moves = moves);
}

Defences defences_list(const SolverNode *node, bool merges_twins) {
    Symmetries symmetries;
    MoveWalk walk;
    Defences defences = {0};
    size_t capacity = 0;
    symmetries.count = 0;
    moves_begin(&walk, &node->position);
    if (merges_twins && !node->before && !walk.jumping) symmetry_find(&node->position, &symmetries);
    for (Move move; moves_next(&walk, &move);) {
        if (symmetries.count && move.kind == MOVE_PLACE &&
            !symmetry_is_first(&symmetries, move.to, move.ring))
            continue;
        if ((size_t)defences.count == capacity && !make_room(&defences, &capacity))
            return (Defences){0};
        defences.moves[defences.count++] = move;
    }
    defences.stride = stride_for(defences.count);
    return defences;
}
