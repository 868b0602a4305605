/* An engine and a solver, and the few questions that a review or a hunt for puzzles puts to them.
 *
 * Effort is in units of the settings' `movetime` or `nodes`. Whatever a question proves stays in
 * their tables, and helps the questions after it. */
#ifndef REVIEW_ANALYST_H
#define REVIEW_ANALYST_H

#include "base/problem.h"
#include "review/opinion.h"

enum { DEFAULT_REVIEW_MOVETIME = 400, ANY_LENGTH = 99 };

typedef struct {
    double movetime; /* milliseconds; 0 with no `nodes` means DEFAULT_REVIEW_MOVETIME */
    int64_t nodes;   /* unless 0, it replaces `movetime` */
    int64_t threads; /* 0 means 1 */
    /* Optional. It hears the share of a game's work that is done, from 0 to 1, on the caller's
     * thread and at least ten times a second. Returning false cancels the analyst for good. */
    bool (*on_progress)(double done, void *context);
    void *context;
} AnalystSettings;

typedef struct Analyst Analyst;

/* NULL if the engine cannot have its memory or threads. */
Analyst *analyst_new(const AnalystSettings *settings, Problem *problem);
void analyst_free(Analyst *analyst);

/* Starts on a game, with an empty table and so many units to spend. */
void analyst_begin(Analyst *analyst, double budget);
double analyst_budget_left(const Analyst *analyst);
/* Reports that the game's work is done. False if it was cancelled. */
bool analyst_finish(Analyst *analyst);
/* From then on, every question is answered at once with an empty opinion. */
bool analyst_cancelled(const Analyst *analyst);

/* The best move. `moves`, unless NULL, are the only ones to try; then a loss is never proven. */
Opinion analyst_best(Analyst *analyst, const ZertzGame *game, const char *moves, double units);
/* Likewise, but it names no move that it knows to lose while it has another. */
Opinion analyst_defence(Analyst *analyst, const ZertzGame *game, const char *moves, double units);
/* Sets `win`, and returns true, if it proves one within `plies`. */
bool analyst_find_win(Analyst *analyst, const ZertzGame *game, int plies, double units,
                      Opinion *win);
/* Asks the solver to prove that result for the side to move. Any proof that comes of it, even of
 * the opposite, goes to `proof`, and then it returns true. */
bool analyst_prove(Analyst *analyst, const ZertzGame *game, Proof aim, double units,
                   Opinion *proof);
/* Replaces `win` with the shortest that it can prove. */
void analyst_shorten(Analyst *analyst, const ZertzGame *game, double units, Opinion *win);

#endif
