/* How well each player played, in one reviewed game or in many. */
#ifndef REVIEW_SCORECARD_H
#define REVIEW_SCORECARD_H

#include "review/review.h"

/* Starts as all zeros. */
typedef struct {
    int games, wins;
    int choices;         /* the moves that were graded best or worse */
    double accuracy_sum; /* over those */
    int grades[GRADES];
    int missed_wins, allowed_wins;
    int missed_themes[THEMES], allowed_themes[THEMES]; /* how many of those wins had each */
} Scorecard;

void scorecard_add(Scorecard *card, const Review *review, ZertzOwner player);
Scorecard scorecard_of(const Review *review, ZertzOwner player);
/* From 0 to 100. It needs `choices`. */
double scorecard_accuracy(const Scorecard *card);

typedef struct {
    char *name;
    Scorecard card;
} NamedScorecard;

/* Every player of several games. Starts as all zeros. */
typedef struct {
    int games, count;
    NamedScorecard *players; /* those with the most games first */
} ReviewSummary;

void summary_add(ReviewSummary *summary, const Review *review);
void summary_free(ReviewSummary *summary);

#endif
