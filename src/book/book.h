/* The opening book: what the table of first moves has proven, which is built into the program. */
#ifndef BOOK_BOOK_H
#define BOOK_BOOK_H

#include "rules/position.h"

/* The moves that a search should keep to, with spaces between, for the caller to free. NULL if the
 * book has nothing to say. */
char *book_moves(const Position *position, Board board);

#endif
