/* What the program explains to a player. */
#ifndef CLI_PLAY_MANUAL_H
#define CLI_PLAY_MANUAL_H

#include "cli/play/session.h"

/* Names the rules and settings of the current game, and reports its last move. */
void manual_introduce(PlaySession *session);
void manual_moves(PlaySession *session);
void manual_rules(PlaySession *session);

#endif
