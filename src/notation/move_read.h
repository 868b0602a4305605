/* Checks a written move against a position, and names the rule that an illegal one breaks. */
#ifndef NOTATION_MOVE_READ_H
#define NOTATION_MOVE_READ_H

#include "base/problem.h"
#include "notation/move_scan.h"
#include "rules/history.h"

/* Fills `turn` with the move and the position after it. The game must not be over. */
bool move_read(const WrittenMove *written, const Position *position, Board board, Turn *turn,
               Problem *problem);
/* The same as a game's next move, which may follow a draw by repetition but no other end. A refusal
 * quotes the text. */
bool move_read_in_game(const WrittenMove *written, const History *history, Board board, Turn *turn,
                       Problem *problem);
/* The first, under the table rules, where a placement may overlook a jump. */
bool move_read_overlooking(const WrittenMove *written, const Position *position, Board board,
                           Turn *turn, Problem *problem);

#endif
