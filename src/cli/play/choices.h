/* Shows the legal moves in forms that a person can read, thousands though they are. */
#ifndef CLI_PLAY_CHOICES_H
#define CLI_PLAY_CHOICES_H

#include "zertz/game.h"

/* The number of legal moves that start with `prefix`, in any letter case. */
int choices_count(const ZertzGame *game, const char *prefix);
/* The legal move with this `number`, from 1; false if there is none. */
bool choices_pick(const ZertzGame *game, int64_t number, char token[ZERTZ_MOVE_SIZE]);
/* Is the turn a jump or a pass? Those moves go by their numbers. */
bool choices_are_numbered(const ZertzGame *game);

/* Jumps by number; placements as their colours, cells and rings. */
void choices_print_summary(const ZertzGame *game);
void choices_print_matching(const ZertzGame *game, const char *prefix);
/* The rings that can go with a placement such as "Wd4". */
void choices_print_rings(const ZertzGame *game, const char *placement);

#endif
