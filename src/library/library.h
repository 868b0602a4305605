/* The game library: one SQLite file, whose tables are in schema.sql. See docs/library.md. */
#ifndef LIBRARY_LIBRARY_H
#define LIBRARY_LIBRARY_H

#include "base/problem.h"

/* One thread uses it at a time. After its first failure every query does nothing and finds
 * nothing, so a caller need only look at `failed` when its work is done. */
typedef struct {
    struct sqlite3 *connection;
    char *path;
    bool failed;
    bool is_missing; /* the failure is that nothing has been imported yet */
    Problem problem;
} Library;

/* A NULL `path` is the user's own library. Call library_close() whatever these return. */
bool library_open(Library *library, const char *path);
bool library_open_or_create(Library *library, const char *path);
/* Rolls back what was not committed. The failure stays readable. */
void library_close(Library *library);

/* Records a failure, unless there is one already. Returns false. */
bool library_fail(Library *library, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
