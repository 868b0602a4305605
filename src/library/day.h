/* A date as the number YYYYMMDD, with zeros for what is not known. */
#ifndef LIBRARY_DAY_H
#define LIBRARY_DAY_H

#include <stdint.h>

#include "base/problem.h"

enum { UNDATED = 0, A_MONTH = 100, A_YEAR = 10000 };

/* Reads 2024, 2024-03 or 2024-03-10, also with dots or slashes, and with PGN's "??" for a part.
 * UNDATED for anything else. */
int64_t day_read(const char *text);
/* The same for a limit of a search, which as the `last` includes its whole year or month. */
bool day_read_limit(const char *text, bool last, int64_t *day, Problem *problem);

typedef struct {
    char text[32];
} DayText;
/* As in the tag Date: 2024.03.10, or as much of that as is known. */
DayText day_text(int64_t day);

#endif
