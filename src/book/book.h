/* The proven first moves on 37 rings, which are built into the library and act as a tablebase. */
#ifndef BOOK_BOOK_H
#define BOOK_BOOK_H

#include "rules/history.h"
#include "rules/verdict.h"

enum { MAX_BOOK_MOVES = 171 }; /* the first moves, up to symmetry */

typedef struct {
    Verdict verdict;
    int count; /* of the moves that a search should keep to; 0 leaves it free */
    Move moves[MAX_BOOK_MOVES];
} BookAnswer;

/* At the start, gives the moves that win, or else those that are not known to lose; `seed` chooses
 * which way round. On a line that beats a first move, gives the verdict and the winner's move. */
void book_probe(const Position *position, Board board, uint64_t seed, BookAnswer *answer);

/* The text of the table (docs/openings.md). */
extern const char BOOK_TEXT[];

/* Reads the next move of a line. False at the line's end, or if the move is illegal. */
bool opening_line_next(const char **line, const Position *position, Turn *turn);

#endif
