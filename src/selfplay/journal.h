/* A file of training positions, which grows by whole games (docs/training.md has the format). */
#ifndef SELFPLAY_JOURNAL_H
#define SELFPLAY_JOURNAL_H

#include <stdint.h>

#include "bench/host/logbook.h"

typedef struct {
    Logbook logbook; /* a game's rows go to its `entry` */
    int64_t games;   /* the whole ones that it held when it was opened */
} Journal;

/* Starts the file with `heading`, or carries on with one that starts so, and cuts off a
 * half-written last game. It is locked until it is closed. */
bool journal_open(Journal *journal, const char *path, const char *heading, Problem *problem);
bool journal_end_game(Journal *journal, Problem *problem);
void journal_close(Journal *journal);

#endif
