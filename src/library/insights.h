/* What the stored reviews and the results of a player's games add up to. */
#ifndef LIBRARY_INSIGHTS_H
#define LIBRARY_INSIGHTS_H

#include "library/repertoire.h"
#include "review/puzzle.h"

enum { MOST_WEAK_OPENINGS = 8 };

/* Some of the player's games. All but `results` is of those that have a review. */
typedef struct {
    int64_t key; /* the period's day, or the board's rings */
    ResultCounts results;
    int64_t reviewed, choices, accuracy_sum, mistakes;
    int64_t missed, allowed; /* proven wins */
} Performance;

typedef struct {
    Performance *items; /* in the order of their keys */
    int count;
} Performances;

typedef struct {
    Library *library;
    const Selection *selection;
    Performance all;
    Performances periods, boards;
    int missed[THEMES], allowed[THEMES];
    WeakOpening openings[MOST_WEAK_OPENINGS];
    int opening_count;
} Insights;

/* The library and the selection must outlive them. */
Insights insights_gather(Library *library, const Selection *selection);
void insights_free(Insights *insights);

/* From 0 to 1, or negative if no move was graded. */
double performance_accuracy(const Performance *performance);

/* Visits the missed wins that make puzzles, the latest game first, until it has visited `most`.
 * Returns how many. */
typedef void MissedWinVisitor(const MinedPuzzle *puzzle, int64_t game, void *context);
int insights_puzzles(const Insights *insights, int most, MissedWinVisitor *visit, void *context);

#endif
