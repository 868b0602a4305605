/* Checks a written move against a position, and names the rule that an illegal one breaks. */
#ifndef NOTATION_MOVE_READ_H
#define NOTATION_MOVE_READ_H

#include "notation/fault.h"
#include "notation/move_scan.h"
#include "rules/history.h"

/* Fills `turn` with the move and the position after it. The game must not be over. */
bool move_read(const WrittenMove *written, const Position *position, Board board, Turn *turn,
               Fault *fault);
/* The same under the table rules, where a placement may overlook a jump. */
bool move_read_overlooking(const WrittenMove *written, const Position *position, Board board,
                           Turn *turn, Fault *fault);

#endif
