/* The phrases that all the reports share. */
#ifndef REVIEW_WORDS_H
#define REVIEW_WORDS_H

#include "review/marbles.h"
#include "review/scorecard.h"

/* The far end of an estimated line is too unsure to be worth reading. */
enum { ESTIMATED_PLIES = 8 };

typedef struct {
    char text[ZERTZ_MOVE_SIZE + 16];
} Phrase;

/* The name in the record, or else "Player 1". */
const char *words_player(const Review *review, ZertzOwner player);
/* "8." or "8...", as in ZEN. The stage may lie beyond the game's end. */
Phrase words_number(const Review *review, int stage);
/* "8... Bf2,d5" */
Phrase words_move(const Review *review, int stage, const char *move);
/* The score after a stage's move, and after its alternative. An estimate is from the first player's
 * side, as "+0.35" black marbles; a proof reads "P2 wins in 5". */
Phrase words_score(const Stage *stage);
Phrase words_alternative_score(const Stage *stage);
/* How the alternative compares with the move played, such as "Better". */
const char *words_alternative(const Stage *stage);
/* "2 white and 1 grey marble" */
Phrase words_marbles(Marbles marbles);
/* "1 turn", "2 turns" */
Phrase words_count(int count, const char *noun);

const char *words_grade(Grade grade);
/* "??", "?", "?!" or "". */
const char *words_mark(Grade grade);
/* "loses by force", "misses a forced win" or the like; or "". */
const char *words_flaw(const Stage *stage);
/* "mistake (uncertain): loses by force" */
Phrase words_verdict(const Stage *stage);

/* The caller frees these. */
/* A line from that stage on, with its move numbers; "..." stands for what passes `most` plies. */
char *words_line(const Review *review, int stage, const char *line, int most);
/* "accuracy 83%, 1 mistake, 2 missed wins" */
char *words_scorecard(const Scorecard *card);
/* "Most missed: block (3). Most allowed: isolation (2)." It may be empty. */
char *words_weak_themes(const Scorecard *card);
/* "37 rings, standard rules. Bob won." */
char *words_game(const Review *review);

#endif
