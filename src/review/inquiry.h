/* The looks that a review can take at one stage. Each may change the stage's `found`. */
#ifndef REVIEW_INQUIRY_H
#define REVIEW_INQUIRY_H

#include "review/analyst.h"
#include "review/review.h"

/* A look costs at most this many times its `units`. */
#define INQUIRY_COST 1.5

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

/* Looks for a win, and failing that for the best move. */
void inquiry_look(Inquiry *inquiry, int index, double units);
/* Searches the position after the best alternative, as closely as if it had been played. If that
 * refutes it, finds another, or proves that there is none.
 */
void inquiry_challenge(Inquiry *inquiry, int index, double units);
/* Finds the line of a win that follows from the proof of the stage before. */
void inquiry_recover(Inquiry *inquiry, int index, double units);

#endif
