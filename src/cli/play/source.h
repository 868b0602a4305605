/* Gets one game out of a file that may hold many. */
#ifndef CLI_PLAY_SOURCE_H
#define CLI_PLAY_SOURCE_H

#include "cli/play/session.h"
#include "records/read.h"

enum { ASK_WHICH_GAME = -1, ALL_MOVES = -1 };

typedef struct {
    const char *path;
    int game; /* from 1, or ASK_WHICH_GAME if the file has several */
    int ply;  /* how many of its moves to keep, or ALL_MOVES */
    AssumedRules rules;
} GameSource;

static inline GameSource source_at(const char *path) {
    return (GameSource){.path = path, .game = ASK_WHICH_GAME, .ply = ALL_MOVES};
}

/* Prints what the reader had to guess about that game. NULL if it is bad, or none was chosen. */
Record *source_read(const GameSource *source, PlaySession *session, Problem *problem);

#endif
