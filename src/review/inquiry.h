/* The looks that a review can take at one stage. Each may change the stage's `found`. */
#ifndef REVIEW_INQUIRY_H
#define REVIEW_INQUIRY_H

#include "review/analyst.h"
#include "review/review.h"

/* What has been done at a stage. */
typedef struct {
    char *refuted;   /* NULL, or alternatives that provably lose, with spaces between */
    Opinion longest; /* the one of those that holds out longest */
    int challenges;
    Token upheld; /* the alternative that has stood a challenge */
    bool deepened, recovered;
} Notes;

typedef struct {
    Analyst *analyst;
    Review *review;
    Notes *notes; /* for each stage */
} Inquiry;

/* Looks for a win, and failing that for the best move. It costs up to one and a half `units`. */
void inquiry_look(Inquiry *inquiry, int stage, double units);
/* Searches the position after the best alternative, as closely as if it had been played. If that
 * refutes it, finds another, or proves that there is none. It costs up to one and a half `units`.
 */
void inquiry_challenge(Inquiry *inquiry, int stage, double units);
/* Finds the line of a win that follows from the proof of the stage before. */
void inquiry_recover(Inquiry *inquiry, int stage, double units);

#endif
