/* A position in the run search. It is looser than a real one in two ways: the marbles that the run
 * placed are blanks, and each placement has earned a removal that need not be spent yet. */
#ifndef SEARCH_RUN_NODE_H
#define SEARCH_RUN_NODE_H

#include "search/plan.h"
#include "search/run/material.h"

enum { MAX_TURNS = MAX_STEPS, NO_NODE = -1 };

/* Where a placed marble is, if not on a cell. */
enum { WITH_ATTACKER = 64, WITH_DEFENDER, NOT_PLACED };

typedef uint8_t TurnBytes __attribute__((vector_size(16), aligned(1)));

/* The vectors come first, where the pieces that a node is copied in do not split them. */
typedef struct {
    TurnBytes where;   /* the marble of each turn */
    TurnBytes removed; /* the ring of each turn, or ANY_RING while that removal is unspent */
    Bits marbles;
    Bits kind_bits[2]; /* the low and the high bit of each marble's kind */
    Bits rings;        /* without those that removals have been spent on */
    Bits busy;         /* the cells that have held a marble since the last placement */
    Tally tally;
    int32_t parent, next;
    int32_t choice; /* the last ancestor at which the defender could have jumped otherwise */
    uint8_t turns, plies, unspent;
    uint8_t cell, kind;  /* the last placement */
    uint8_t choices : 2; /* that the defender has had on the way, up to 3 */
    uint8_t visits : 6;  /* earlier ones to the same cells: see frontier_count_visit() */
    uint8_t choice_rank; /* for its second wait, and UNRANKED during that */
    uint8_t failures;    /* of plans that had this node as their choice */
} RunNode;

static inline int node_kind_at(const RunNode *node, int cell) {
    return bits_has(node->kind_bits[0], cell) + 2 * bits_has(node->kind_bits[1], cell);
}

static inline Bits node_marbles_of(const RunNode *node, int kind) {
    return node->marbles & (kind & 1 ? node->kind_bits[0] : ~node->kind_bits[0]) &
           (kind & 2 ? node->kind_bits[1] : ~node->kind_bits[1]);
}

/* All the marbles on the board, as the attacker's. */
static inline Tally node_board_tally(const RunNode *node) {
    Tally tally = 0;
#pragma GCC unroll 4
    for (int kind = 0; kind < KINDS; kind++)
        tally += (Tally)bits_count(node_marbles_of(node, kind)) * tally_one(ATTACKER, kind);
    return tally;
}

static inline Bits node_vacant(const RunNode *node) { return node->rings & ~node->marbles; }

static inline Bits node_jumpers(const RunNode *node) {
    return bits_in_line(node->marbles, node_vacant(node)) & node->marbles;
}

static inline void node_put(RunNode *node, int cell, int kind) {
    node->marbles |= bit(cell);
    node->kind_bits[0] |= (Bits)(kind & 1) << cell;
    node->kind_bits[1] |= (Bits)(kind >> 1) << cell;
    node->busy |= bit(cell);
}

/* Takes the marble off `cell`, notes where it goes, and returns its kind. */
static inline int node_lift(RunNode *node, int cell, int destination) {
    int kind = node_kind_at(node, cell);
    node->marbles &= ~bit(cell);
    node->kind_bits[0] &= ~bit(cell);
    node->kind_bits[1] &= ~bit(cell);
    TurnBytes was_here = (TurnBytes)(node->where == (uint8_t)cell);
    node->where ^= was_here & (uint8_t)(cell ^ destination);
    return kind;
}

static inline void node_capture(RunNode *node, int cell, int player) {
    node->tally += tally_one(player, node_lift(node, cell, WITH_ATTACKER + player));
}

static inline void node_hop(RunNode *node, int from, int over, int to, int player) {
    node_put(node, to, node_lift(node, from, to));
    node_capture(node, over, player);
}

/* Starts a turn. A marble that is not a blank comes from the attacker's own captures. */
static inline void node_place(RunNode *node, int cell, int kind) {
    node->busy = node->marbles;
    node_put(node, cell, kind);
    if (kind != BLANK) node->tally -= tally_one(ATTACKER, kind);
    /* A store of one byte would stall the vector load that soon follows. */
    const TurnBytes turns = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    node->where ^= (TurnBytes)(turns == node->turns) & (uint8_t)(NOT_PLACED ^ cell);
    node->turns++;
    node->cell = (uint8_t)cell;
    node->kind = (uint8_t)kind;
    node->plies++;
    node->unspent++;
}

#endif
