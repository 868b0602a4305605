/* Positions in ZIP, zertz.app's one-line format (docs/notation.md). */
#ifndef NOTATION_ZIP_H
#define NOTATION_ZIP_H

#include "base/problem.h"
#include "rules/position.h"

enum { ZIP_SIZE = 128, VARIANT_UNCHOSEN = -1 };

/* `board` comes in as the current board, and goes out as the one that holds the position.
 * `variant` is a Variant or VARIANT_UNCHOSEN. Isolation is left automatic. */
bool zip_read(const char *text, int variant, Board *board, Position *position, Problem *problem);

void zip_write(const Position *position, Board board, char text[ZIP_SIZE]);

#endif
