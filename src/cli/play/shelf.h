/* The folder where every game is kept as it is played, one file a game. */
#ifndef CLI_PLAY_SHELF_H
#define CLI_PLAY_SHELF_H

#include <time.h>

#include "cli/play/own_file.h"

bool shelf_keep(OwnFile *file, const Record *record, Problem *problem);

typedef struct {
    char *path;
    struct timespec changed;
} ShelvedGame;

/* The last played comes first. */
typedef struct {
    ShelvedGame *games;
    size_t count;
} Shelf;

/* Empty if there is no folder yet. */
Shelf shelf_list(void);
void shelf_free(Shelf *shelf);

#endif
