/* Placements that overlook a jump, which only the table rules allow. */
#ifndef RULES_OVERLOOK_H
#define RULES_OVERLOOK_H

#include "rules/history.h"
#include "rules/moves.h"

/* Did the move that led to turn `index` overlook a jump? */
static inline bool overlook_at(const History *history, int index) {
    return history->turns[index].move.kind == MOVE_PLACE &&
           position_jumpers(&history->turns[index - 1].position);
}

/* The first turn from which every move is legal under the plain rules. */
static inline int overlook_last(const History *history) {
    int index = history->count - 1;
    while (index > 0 && !overlook_at(history, index)) index--;
    return index;
}

/* Like moves_begin(), but walks the placements, whether or not a jump is due. */
static inline void overlook_begin(MoveWalk *walk, const Position *position) {
    moves_begin(walk, position);
    walk->jumping = walk->passing = false;
}

#endif
