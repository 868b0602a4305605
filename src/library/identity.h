/* What makes two records the same game. Libraries hold the number, so a change to it needs a new
 * version of the schema. */
#ifndef LIBRARY_IDENTITY_H
#define LIBRARY_IDENTITY_H

#include "records/record.h"

/* A hash of the rules, the start, the main line, the result, the players and the occasion. */
int64_t identity_of(const Record *record);

#endif
