/* One pass over the root's moves, which keeps the best few as candidates. */
#ifndef SEARCH_ROOT_H
#define SEARCH_ROOT_H

#include "search/node.h"

struct Root {
    Worker *worker;
    const Position *position;
    RootMove *moves; /* listed on first need, since a win may come before that */
    uint16_t *order; /* indices into `moves`, best first */
    int move_count;
    Candidate *candidates; /* best first */
    int candidate_count, wanted;
};

void root_open(Root *root, Worker *worker) PER_CPU(root_open);

/* Lists the moves, if that has not been done. Returns how many there are. */
int root_list_moves(Root *root) PER_CPU(root_list_moves);

typedef enum { ALL_MOVES, RUNS_ONLY, CALM_ONLY } Scope;

typedef struct {
    int depth;
    int alpha, beta; /* only a score above alpha makes a candidate, and one of beta ends the pass */
    int effort;      /* of the root's run search, in quarters of the usual */
    Scope scope;
} Pass;

/* If the pass is stopped, the candidates are the best that it has seen. */
void root_search(Root *root, Pass pass) PER_CPU(root_search);

#endif
