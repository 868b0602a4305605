/* The opening book: what the table of first moves has proven, which is built into the program. */
#ifndef PROVE_OPENINGS_BOOK_H
#define PROVE_OPENINGS_BOOK_H

#include "zertz/game.h"

/* The moves that a search should keep to, with spaces between, for the caller to free. NULL if the
 * book has nothing to say. */
char *proven_moves(const ZertzGame *game);

#endif
