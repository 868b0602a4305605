/* How a proven win starts, as lines of moves for the opening book. */
#ifndef PROVE_BOOK_LINES_H
#define PROVE_BOOK_LINES_H

#include "prove/certificate/certificate.h"

/* Follows a checked certificate of a win through each of the loser's jumps, until the loser may
 * place. Returns the lines with " | " between, for the caller to free. */
char *winning_lines(const Certificate *certificate);

#endif
