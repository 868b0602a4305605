/* Reviews a library's games, several at once, and keeps what each review finds of both players. */
#ifndef LIBRARY_REVIEWS_H
#define LIBRARY_REVIEWS_H

#include "library/selection.h"
#include "review/analyst.h"

enum { ACCURACY_UNIT = 1000 }; /* of the stored sums, to a per cent */

typedef struct {
    double movetime; /* as in AnalystSettings */
    int64_t nodes;
    int64_t threads; /* one for each game in hand */
    /* Called ten times a second, on the caller's thread. False ends the work. */
    bool (*on_progress)(int done, int due, void *context);
    void *context;
} ReviewPlan;

/* Takes those of the games that have no review of as much effort, in order. Each is stored as it
 * is finished, so an interruption loses only those in hand. */
void reviews_complete(Library *library, const Selection *selection, const ReviewPlan *plan);

#endif
