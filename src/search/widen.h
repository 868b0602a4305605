/* Gives a node of the upper tree more children, each with a guess at its value. The caller has
 * marked the node as busy, and does not hold the tree's lock. */
#ifndef SEARCH_WIDEN_H
#define SEARCH_WIDEN_H

#include "search/edge.h"

/* What the node is to note afterwards. */
typedef struct {
    int moves_listed, expansions;
    bool all_listed;
} Widening;

/* `best_score` is that of its best child so far, or NO_SCORE. */
Widening widen_by_moves(Worker *worker, const Place *place, TreeNode *node, int best_score)
    PER_CPU(widen_by_moves);
Widening widen_by_runs(Worker *worker, const Place *place, TreeNode *node, int best_score)
    PER_CPU(widen_by_runs);

/* Adds a move that the prover has found to win. */
void widen_by_win(Worker *worker, const Place *place, TreeNode *node, const Candidate *win)
    PER_CPU(widen_by_win);

#endif
