/* What the built-in table says of the first move, in any orientation, for a person to look at. */
#ifndef BOOK_FIRST_MOVES_H
#define BOOK_FIRST_MOVES_H

#include "rules/position.h"

/* A result is "win", "loss" or "open", for the player who makes the first move. */
typedef struct {
    /* `listed` means that it is spelt as in the table. */
    void (*on_first_move)(const char *move, const char *result, bool listed, void *context);
    void (*on_winning_line)(const char *moves, void *context);
    void *context;
} FirstMoveVisitor;

/* At the start, tells of every first move. After one, returns its result, and tells of the lines
 * that beat it. Anywhere else it does nothing. NULL stands for no result. */
const char *first_moves_describe(const Position *position, Board board,
                                 const FirstMoveVisitor *visitor);

#endif
