/* Asks the engine what the player to move should do, and waits for it. */
#ifndef CLI_PLAY_THOUGHT_H
#define CLI_PLAY_THOUGHT_H

#include "cli/play/sitting.h"

typedef struct {
    bool demands;               /* that the last move be taken back; then the rest is void */
    char move[ZERTZ_MOVE_SIZE]; /* "" if the game ends unless there is a demand */
    int64_t mate, cp;           /* as ZERTZ_INFO_MATE and ZERTZ_INFO_CP */
} Thought;

/* The game must be going on. False, with the sitting told to end, after Ctrl-C or a failure. */
bool think(Sitting *sitting, int64_t level, Thought *thought);

#endif
