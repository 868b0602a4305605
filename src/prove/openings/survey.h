/* What the built-in table says of the first move, in any orientation, for a person to look at. */
#ifndef PROVE_OPENINGS_SURVEY_H
#define PROVE_OPENINGS_SURVEY_H

#include "zertz/game.h"

/* A result is "win", "loss" or "open", for the player who makes the first move. */
typedef struct {
    /* `listed` means that it is spelt as in the table. */
    void (*on_first_move)(const char *move, const char *result, bool listed, void *context);
    void (*on_winning_line)(const char *moves, void *context);
    void *context;
} Surveyor;

/* At the start, tells of every first move. After one, returns its result, and tells of the lines
 * that beat it. Anywhere else it does nothing. NULL stands for no result. */
const char *openings_survey(const ZertzGame *game, const Surveyor *surveyor);

#endif
