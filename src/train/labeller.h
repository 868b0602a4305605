/* Searches single positions for self-play, and says where their best moves lead. */
#ifndef TRAIN_LABELLER_H
#define TRAIN_LABELLER_H

#include "base/problem.h"
#include "rules/position.h"

enum { MOST_CONTINUATIONS = 8 };

/* A move, or a whole run, up to where the opponent is to place or has had a choice. */
typedef struct {
    Position end;
    int score; /* for the player who chooses it */
    bool is_calm;
} Continuation;

typedef struct {
    Position position;
    Move best;
    int score;
    int count;
    Continuation continuations[MOST_CONTINUATIONS]; /* the best first */
} Label;

typedef struct Labeller Labeller;

/* `network` is as for zertz_engine_set_evaluation(). NULL, with the reason, if it is unsound. */
Labeller *labeller_new(const char *network, Problem *problem);
void labeller_free(Labeller *labeller);

/* Forgets all earlier searches. */
void labeller_clear(Labeller *labeller);
/* The game must not be over. */
Label labeller_search(Labeller *labeller, const Position *position, int64_t nodes);

#endif
