/* Takes a person's move: in any notation, or in one of the shorter ways that a prompt allows. */
#ifndef CLI_PLAY_ENTRY_H
#define CLI_PLAY_ENTRY_H

#include "cli/play/session.h"

/* Says what kind of move is due, where that is not plain. */
void entry_announce(const PlaySession *session);
/* Plays what a tidy line means, or says which rule it breaks. */
void entry_take(PlaySession *session, const char *line);

#endif
