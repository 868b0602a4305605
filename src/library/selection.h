/* The games of one player that a report is about. */
#ifndef LIBRARY_SELECTION_H
#define LIBRARY_SELECTION_H

#include "library/find.h"

typedef struct {
    int64_t id, day;
    int seat, rings;
    ZertzResult result;
} SelectedGame;

typedef struct {
    SelectedGame *games; /* the latest first; for the caller to free */
    int count;
    char name[256]; /* as the library spells it */
} Selection;

/* The filter must name a player. A `limit` of 0 is none. */
Selection selection_find(Library *library, const GameFilter *filter, int64_t limit);

#endif
