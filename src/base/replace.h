/* Replaces a file atomically: whatever happens, it holds all of the old text or all of the new. */
#ifndef BASE_REPLACE_H
#define BASE_REPLACE_H

#include "base/problem.h"

typedef struct {
    FILE *out;        /* write the new text here */
    const char *name; /* as the user gave it */
    char *target;     /* where links lead */
    char *draft;      /* the file behind `out`; NULL for a device or a pipe, which is written to */
} Replacement;

/* The file need not exist. If it does, it keeps its permissions. Unless this fails, end with one of
 * the two calls below. */
bool replacement_begin(Replacement *replacement, const char *path, Problem *problem);
/* For a long write: until it ends, a signal that ends the program removes the draft too. */
void replacement_guard(const Replacement *replacement);
/* False if any write failed, and then the old file stands. */
bool replacement_commit(Replacement *replacement, Problem *problem);
void replacement_abandon(Replacement *replacement);

/* Is the file at `path` one of the inputs, or within one that is a folder? They end with NULL. */
bool replacement_is_among(char *const *inputs, const char *path);

#endif
