/* The solver of `zertz prove`, as a review uses it: on the caller's thread, and with each proof
 * checked by the verifier of certificates. What it learns stays, and helps the next attempt. */
#ifndef REVIEW_REFUTER_H
#define REVIEW_REFUTER_H

#include <stddef.h>

#include "review/opinion.h"

typedef struct Refuter Refuter;

/* `memory` is in bytes. */
Refuter *refuter_new(size_t memory);
/* Takes NULL too. */
void refuter_free(Refuter *refuter);

typedef struct {
    Proof aim;                         /* for the side to move */
    int64_t nodes, microseconds;       /* 0 for no limit */
    bool (*keep_going)(void *context); /* asked every few milliseconds */
    void *context;
} RefuterQuery;

/* A proof, which may be of the opposite of the aim, or else an empty opinion. The game must not be
 * over. `nodes` gets the number that were searched. */
Opinion refuter_attempt(Refuter *refuter, const ZertzGame *game, RefuterQuery query,
                        int64_t *nodes);

#endif
