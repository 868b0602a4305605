/* The players of a library, whose names match in any letter case. The empty name is a player too,
 * who has the seats that a record leaves unnamed. */
#ifndef LIBRARY_PLAYERS_H
#define LIBRARY_PLAYERS_H

#include <stdint.h>

#include "library/library.h"

/* The name in lower case and with single spaces, for the caller to free. */
char *players_fold(const char *name);

/* The player's number, or 0 if there is none of that name. */
int64_t players_find(Library *library, const char *name);
int64_t players_find_or_add(Library *library, const char *name);

/* Tells of the first `most` names that start with `prefix`. */
void players_complete(Library *library, const char *prefix, int most,
                      void (*on_name)(const char *name, void *context), void *context);

#endif
