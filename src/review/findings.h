/* What a review has to tell a player, in plain words, the most important first. */
#ifndef REVIEW_FINDINGS_H
#define REVIEW_FINDINGS_H

#include "review/combination.h"
#include "review/review.h"

/* One statement, which is either proven or estimated as a whole. Its text names no cell, since ZEN
 * may call the cells otherwise. */
typedef struct {
    bool proven;
    char *text;
    int stage;                /* where `line` starts */
    const char *line;         /* the moves that show it; may be empty */
    Combination *combination; /* how a proven line works, or NULL */
} Point;

typedef enum {
    /* These are about a stage's move, */
    FINDING_TURNING_POINT,
    FINDING_COSTLIEST_MOVE,
    FINDING_MISSED_WIN,
    /* and these about its position. */
    FINDING_LOST_FROM_START,
    FINDING_UNPLAYED_WIN
} FindingKind;

typedef struct {
    FindingKind kind;
    char *title;
    int stage;
    bool minor; /* it comes after so many others that a report may show less of it */
    Point points[2];
    int count;
} Finding;

typedef struct {
    char *headline; /* the gist of the game, in a sentence */
    char *misses;   /* who missed how many wins; empty if nobody did */
    Finding *items;
    int count;
} Findings;

/* The lines point into the review. */
Findings findings_of(const Review *review);
void findings_free(Findings *findings);

#endif
