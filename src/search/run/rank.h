/* Ranks say how far a node is from reaching the target, lowest first; a removal is 3.
 * A run ends by cutting marbles off (groups.c) or by a long jump (trails.c), and a node has a rank
 * for each. The weights were tuned on runs from recorded games. */
#ifndef SEARCH_RUN_RANK_H
#define SEARCH_RUN_RANK_H

#include "search/run/parts.h"

/* All the marbles on the board, as the attacker's. */
static inline Tally tally_of_board(const RunNode *node) {
    Tally tally = 0;
    for (int kind = 0; kind < KINDS; kind++)
        tally += (Tally)bits_count(node_marbles_of(node, kind)) * tally_one(ATTACKER, kind);
    return tally;
}

/* Keeps the best ranks of every turn near 0, although each turn uses up a marble to spare. */
static inline int rank_offset(const Run *run, const RunNode *node) {
    return run->rank_base - SPARE_WORTH * node->turns + node->handicap;
}

/* Each returns `bar` unless the rank is lower. With `finish`, a run that can end here is proposed.
 */
int rank_groups(Run *run, const RunNode *node, int bar, bool finish) PER_CPU(rank_groups);
int rank_trails(const Run *run, const RunNode *node, int bar) PER_CPU(rank_trails);

/* Proposes a run that ends with the attacker's jump, and groups cut off on the way to it. */
void rank_finish_after_jump(Run *run, const RunNode *node) PER_CPU(rank_finish_after_jump);

#endif
