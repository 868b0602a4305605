/* The engines of a match or a suite, and what they have in common. */
#ifndef CLIENT_ROSTER_H
#define CLIENT_ROSTER_H

#include "client/spec.h"

enum { MAX_ENGINES = 16 };

typedef struct {
    EngineSpec each; /* what applies to all */
    EngineSpec engines[MAX_ENGINES];
    int count;
} Roster;

/* Adds an engine from the words of --engine. */
bool roster_read_engine(Roster *roster, const char *const *words, Problem *problem);
/* Fills in what each engine leaves to `each` or to a default, and checks the whole. */
bool roster_complete(Roster *roster, Problem *problem);
void roster_free(Roster *roster);

#endif
