/* A file of training positions, which grows by whole games (docs/training.md has the format). */
#ifndef TRAIN_DATAFILE_H
#define TRAIN_DATAFILE_H

#include <stdint.h>

#include "base/append_file.h"

typedef struct {
    AppendFile log; /* a game's rows go to its `entry` */
    int64_t games;  /* the whole ones that it held when it was opened */
} DataFile;

/* Starts the file with `heading`, or carries on with one that starts so, and cuts off a
 * half-written last game. It is locked until its `log` is closed. */
bool datafile_open(DataFile *data, const char *path, const char *heading, Problem *problem);
bool datafile_end_game(DataFile *data, Problem *problem);

#endif
