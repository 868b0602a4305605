/* The looks that a review can take at one stage. Each may change what the stage has `found`, but
 * none replaces a proof with less. Effort is in the analyst's units. */
#ifndef REVIEW_INQUIRY_H
#define REVIEW_INQUIRY_H

#include "review/review.h"
#include "review/trial.h"

/* What has been done at a stage. */
typedef struct {
    char *refuted;                  /* NULL, or alternatives that lose, with spaces between */
    int refutations;                /* how many they are */
    Opinion longest;                /* the one of those that holds out longest */
    Token upheld;                   /* the alternative that has stood a challenge */
    Token compared;                 /* the one that a second look has set beside the move played */
    int searches;                   /* for another alternative */
    double win_effort, loss_effort; /* that the solver has spent on each result */
    bool unverified; /* one of them is lost only by the opening table, or by an unverified line */
    bool recovered, shortened, seemed_mistake;
} Notes;

typedef struct {
    Analyst *analyst;
    Review *review;
    Notes *notes; /* for each stage */
} Inquiry;

/* Searches for a win, and failing that for the best move. */
void inquiry_look(Inquiry *inquiry, int index, double for_win, double for_move);
/* Searches for the best move other than the one played and those that are refuted. */
void inquiry_find_another(Inquiry *inquiry, int index, double units);
/* Tries to prove that result for the stage's player. */
void inquiry_prove(Inquiry *inquiry, int index, Proof aim, double units);
/* Looks for a shorter win than the proven one. */
void inquiry_shorten(Inquiry *inquiry, int index, double units);
/* Finds the line of a win that follows from the proof of the stage before. */
void inquiry_recover(Inquiry *inquiry, int index, double units);

/* Tries the move in `found`. If it is refuted, the stage is left without one, or is proven lost. */
void inquiry_challenge(Inquiry *inquiry, int index, TrialEffort effort);
/* Estimates that move and the one played, each with the same effort, where they lack a proof. */
void inquiry_compare(Inquiry *inquiry, int index, double units);

#endif
