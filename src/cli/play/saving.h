/* Writes the current game: to its autosave after every change, and to a person's file on request.
 */
#ifndef CLI_PLAY_SAVING_H
#define CLI_PLAY_SAVING_H

#include "cli/play/session.h"

/* Brings the autosave up to date. The first failure draws a warning. */
void saving_keep(PlaySession *session);
/* Closes the game and says where it is, or prints it if no file has it. `way_back` is what a
 * person can type to go on with it. */
void saving_put_away(PlaySession *session, const char *way_back);
/* The command `save`. `path` may be empty. */
void saving_save(PlaySession *session, const char *path);

#endif
