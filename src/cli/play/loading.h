/* Takes up a game from a file, with the settings that it was saved with. The current game is
 * autosaved first, and goes on if these fail. */
#ifndef CLI_PLAY_LOADING_H
#define CLI_PLAY_LOADING_H

#include "cli/play/source.h"

bool loading_load(PlaySession *session, const GameSource *source, Problem *problem);
/* An unfinished autosaved game: the last played, or with `ask` the one that they choose. */
bool loading_resume(PlaySession *session, bool ask, Problem *problem);
/* Was the last game played left unfinished? */
bool loading_has_interrupted_game(void);

#endif
