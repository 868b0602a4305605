/* What the program explains to a player. */
#ifndef CLI_PLAY_MANUAL_H
#define CLI_PLAY_MANUAL_H

#include "cli/play/sitting.h"

/* Names the rules and settings of the game in hand, and puts its last move in the news. */
void manual_introduce(Sitting *sitting);
void manual_moves(Sitting *sitting);
void manual_rules(Sitting *sitting);

#endif
