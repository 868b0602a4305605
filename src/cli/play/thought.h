/* Asks the engine for a move, and waits for it. */
#ifndef CLI_PLAY_THOUGHT_H
#define CLI_PLAY_THOUGHT_H

#include "cli/play/table.h"

typedef struct {
    char move[ZERTZ_MOVE_SIZE];
    int64_t mate; /* as ZERTZ_INFO_MATE */
} Thought;

/* The game must be going on. False after a failure, which it has reported. */
bool think(Table *table, int64_t level, Thought *thought);

#endif
