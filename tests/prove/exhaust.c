#include "tests/prove/exhaust.h"

#include <stdlib.h>

#include "base/memory.h"
#include "rules/moves.h"

typedef struct {
    Position *positions;
    Verdict *verdicts;
    int *slots; /* one more than a position's index, or 0 */
    int count, most;
} Graph;

static int index_of(Graph *graph, const Position *position) {
    size_t size = 2 * (size_t)graph->most, at = position->key % size;
    for (; graph->slots[at]; at = (at + 1) % size)
        if (graph->positions[graph->slots[at] - 1].key == position->key)
            return graph->slots[at] - 1;
    if (graph->count == graph->most) return -1;
    graph->positions[graph->count] = *position;
    return (graph->slots[at] = ++graph->count) - 1;
}

/* Lists the position's children as it goes. */
static Verdict evaluator(Graph *graph, const Position *position) {
    if (position_lost(position)) return VERDICT_LOSS;
    Verdict verdict = VERDICT_LOSS;
    MoveWalk walk;
    moves_begin(&walk, position);
    for (Move move; moves_next(&walk, &move);) {
        Position next = position_after(position, move);
        if (position_lost(&next)) return VERDICT_WIN;
        int child = index_of(graph, &next);
        if (child >= 0 && graph->verdicts[child] == VERDICT_LOSS) return VERDICT_WIN;
        if (child < 0 || graph->verdicts[child] == VERDICT_UNKNOWN) verdict = VERDICT_UNKNOWN;
    }
    return verdict;
}

bool exhaust(const Position *root, int most, Verdict *verdict) {
    Graph graph = {allocated(calloc((size_t)most, sizeof(Position))),
                   allocated(calloc((size_t)most, sizeof(Verdict))),
                   allocated(calloc(2 * (size_t)most, sizeof(int))), 0, most};
    index_of(&graph, root);
    for (int i = 0; i < graph.count && graph.count < most; i++)
        evaluator(&graph, &graph.positions[i]);
    bool complete = graph.count < most;
    for (bool changed = complete; changed;) {
        changed = false;
        for (int i = graph.count - 1; i >= 0; i--)
            if (graph.verdicts[i] == VERDICT_UNKNOWN)
                changed |= (graph.verdicts[i] = evaluator(&graph, &graph.positions[i]));
    }
    *verdict = graph.verdicts[0];
    free(graph.positions);
    free(graph.verdicts);
    free(graph.slots);
    return complete;
}
