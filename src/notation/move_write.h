/* Spells a legal move. `position` is the one before it, and `chain` its path if it is a jump. */
#ifndef NOTATION_MOVE_WRITE_H
#define NOTATION_MOVE_WRITE_H

#include "rules/chain.h"

enum { MOVE_SIZE = 128 };

/* The canonical token. With a NULL `chain`, a jump takes the first path that has its effect. */
void move_write_token(const Position *position, Board board, Move move, const Chain *chain,
                      char text[MOVE_SIZE]);

/* zertz.app's spelling. */
void move_write_zen(const Position *position, Board board, Move move, const Chain *chain,
                    char text[MOVE_SIZE]);

/* How many marbles of each colour the move captures, by jumps or by isolation. */
void move_count_taken(const Position *position, Move move, int taken[COLOURS]);

#endif
