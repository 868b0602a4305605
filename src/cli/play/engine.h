/* Asks the engine what the player to move should do, and waits for it. */
#ifndef CLI_PLAY_ENGINE_H
#define CLI_PLAY_ENGINE_H

#include "cli/play/session.h"
#include "client/local.h"

typedef struct {
    bool demands;       /* that the last move be taken back; then `answer` is unused */
    LocalAnswer answer; /* it has no move if the game ends unless there is a demand */
} EngineChoice;

/* The game must be going on. False, with the session told to end, after Ctrl-C. */
bool engine_choose(PlaySession *session, int64_t level, EngineChoice *choice);

#endif
