/* A puzzle from a game, and its row in the file that `zertz puzzles` writes: docs/review.md. */
#ifndef REVIEW_PUZZLE_H
#define REVIEW_PUZZLE_H

#include "review/review.h"

typedef struct {
    const Review *review;
    int stage;
    const ZertzGame *game; /* at the position, with no moves */
    const Opinion *win;
    Themes themes;
    bool quiet;  /* its line leaves the loser a free move */
    bool missed; /* the player let the win go */
} MinedPuzzle;

/* The puzzle lasts for the length of the call. */
typedef void PuzzleVisitor(const MinedPuzzle *puzzle, void *context);

/* A stage's position as a reader of the file will have it, from its board and ZIP alone, for the
 * caller to free. NULL if a jump is due, or if those would be read under another variant. */
ZertzGame *puzzle_position(const Review *review, int stage);
/* Sets `themes` and `quiet` from the fields before them. False if the line stops short of the win.
 */
bool puzzle_classify(MinedPuzzle *puzzle);

/* Visits a finished review's missed wins, as far as they make puzzles. */
void puzzles_of_review(const Review *review, PuzzleVisitor *visit, void *context);

void puzzle_write_heading(FILE *out);
/* `game_number` goes into the id. */
void puzzle_write(FILE *out, const MinedPuzzle *puzzle, int game_number);

#endif
