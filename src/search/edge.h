/* A walk down the upper tree. Its nodes keep no positions: each walk plays their edges again. */
#ifndef SEARCH_EDGE_H
#define SEARCH_EDGE_H

#include "search/node.h"

/* Where a player has a choice. The worker's `path` and `line` hold the way there. */
typedef struct {
    Position position;
    int ply;
    Plan rest; /* of a run that a choice of jumps has interrupted */
    int owner; /* of that run */
    int debtor;
    bool is_over;
    int result; /* if so, for the player to move */
} Place;

Place edge_root(Worker *worker) PER_CPU(edge_root);
/* Plays the move, the rest of its plan, and each jump that is the only one. */
Place edge_play(Worker *worker, const Place *from, Move move, const Plan *plan) PER_CPU(edge_play);

/* Searches the place for `player`, who needs no exact score below `alpha`. False if that takes over
 * `nodes`, as on a crowded board it may: the score is then only that of the greediest jumps. */
bool edge_search(Worker *worker, const Place *place, int player, int alpha, int depth,
                 int64_t nodes, int *score) PER_CPU(edge_search);

/* Puts the steps of a winning edge in the table, where the verifier will look for them. */
void edge_keep_win(Worker *worker, const Place *from, const TreeNode *node) PER_CPU(edge_keep_win);

#endif
