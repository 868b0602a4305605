/* A file that grows by whole entries, with one writer at a time. */
#ifndef BASE_APPEND_FILE_H
#define BASE_APPEND_FILE_H

#include <stdio.h>
#include <sys/types.h>

#include "base/problem.h"

/* It must not move while it is open. */
typedef struct {
    const char *path;
    FILE *file;  /* to read what it holds already */
    FILE *entry; /* print the next entry here; it is in memory */
    char *text;
    size_t size;
} AppendFile;

/* Creates the file, unless it exists and `resume` allows that, and locks it. Call
 * append_file_close() whatever this returns. */
bool append_file_open(AppendFile *log, const char *path, bool resume, Problem *problem);
/* Cuts off all after `size` bytes: the stump that a killed writer has left. */
bool append_file_cut(AppendFile *log, off_t size, Problem *problem);
/* Appends what was printed to `entry` since the last time: all of it, or on failure none. */
bool append_file_commit(AppendFile *log, Problem *problem);
void append_file_close(AppendFile *log);

#endif
