/* A file that grows by whole entries, with one writer at a time. */
#ifndef BENCH_HOST_LOGBOOK_H
#define BENCH_HOST_LOGBOOK_H

#include <stdio.h>
#include <sys/types.h>

#include "bench/host/problem.h"

/* It must not move while it is open. */
typedef struct {
    const char *path;
    FILE *file;  /* to read what it holds already */
    FILE *entry; /* print the next entry here; it is in memory */
    char *text;
    size_t size;
} Logbook;

/* Creates the file, unless it exists and `resume` allows that, and locks it. Call logbook_close()
 * whatever this returns. */
bool logbook_open(Logbook *logbook, const char *path, bool resume, Problem *problem);
/* Cuts off all after `size` bytes: the stump that a killed writer has left. */
bool logbook_cut(Logbook *logbook, off_t size, Problem *problem);
/* Appends what was printed to `entry` since the last time: all of it, or on failure none. */
bool logbook_commit(Logbook *logbook, Problem *problem);
void logbook_close(Logbook *logbook);

#endif
