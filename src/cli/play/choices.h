/* Shows the legal moves in forms that a person can read, thousands though they are. */
#ifndef CLI_PLAY_CHOICES_H
#define CLI_PLAY_CHOICES_H

#include "cli/play/session.h"

bool is_placement(const char *token);

/* The number of legal moves that start with `prefix`, in any letter case. */
int choices_count(const PlaySession *session, const char *prefix);
/* The legal move with this `number`, from 1, in the order of session_moves(); false if none. */
bool choices_pick(const PlaySession *session, int64_t number, char token[ZERTZ_MOVE_SIZE]);
/* Is there a jump or a pass? Those moves go by their numbers. */
bool choices_are_numbered(const PlaySession *session);
/* Is a placement allowed? Under the table rules it can be, beside a jump. */
bool choices_have_placement(const PlaySession *session);

/* Jumps by number; placements as their colours, cells and rings. */
void choices_print_summary(const PlaySession *session);
void choices_print_matching(const PlaySession *session, const char *prefix);
/* The rings that can go with a placement such as "Wd4". */
void choices_print_rings(const PlaySession *session, const char *placement);

#endif
