/* Questions about a position's legal moves. Two jumps by different paths are one choice if they
 * end in the same position. */
#ifndef REVIEW_CHOICES_H
#define REVIEW_CHOICES_H

#include "review/opinion.h"

/* Both moves are legal tokens. */
bool choices_alike(const ZertzGame *game, const char *one, const char *other);
/* Is `move` like one of `moves`, which are tokens with spaces between? */
bool choices_include(const ZertzGame *game, const char *moves, const char *move);
/* The moves that are like none of `moves`, for the caller to free. They are those that the opening
 * table would have a search keep to, if it names any. */
char *choices_except(const ZertzGame *game, const char *moves);
/* Is every legal move like one of `moves`? */
bool choices_exhausted(const ZertzGame *game, const char *moves);

/* What the opening table says of the side to move. */
Proof choices_in_table(const ZertzGame *game);

bool choices_are_jumps(const ZertzGame *game);

static inline bool token_is_jump(const char *token) { return token[0] == 'x'; }

#endif
