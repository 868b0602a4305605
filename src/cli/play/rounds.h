/* The course of a session: shows the game, and lets each side act in turn. */
#ifndef CLI_PLAY_ROUNDS_H
#define CLI_PLAY_ROUNDS_H

#include "cli/play/session.h"

/* Plays until `quit`, Ctrl-C or the end of input. False after a failure, which it has reported. */
bool rounds_run(PlaySession *session);

#endif
