/* The folder where every game is kept as it is played, one file a game. */
#ifndef CLI_PLAY_AUTOSAVE_H
#define CLI_PLAY_AUTOSAVE_H

#include <time.h>

#include "cli/play/own_file.h"

bool autosave_write(OwnFile *file, const Record *record, Problem *problem);

typedef struct {
    char *path;
    struct timespec changed;
} Autosave;

/* The last played comes first. */
typedef struct {
    Autosave *games;
    size_t count;
} Autosaves;

/* Empty if there is no folder yet. */
Autosaves autosaves_list(void);
void autosaves_free(Autosaves *saves);

#endif
