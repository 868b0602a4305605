/* Writes the game in hand: to the shelf after every change, and to a person's file on request. */
#ifndef CLI_PLAY_SAVING_H
#define CLI_PLAY_SAVING_H

#include "cli/play/sitting.h"

/* Brings the shelf's copy up to date. The first failure draws a warning. */
void saving_keep(Sitting *sitting);
/* Lets go of the game and says where it is, or prints it if no file has it. `way_back` is what a
 * person can type to go on with it. */
void saving_put_away(Sitting *sitting, const char *way_back);
/* The command `save`. `path` may be empty. */
void saving_save(Sitting *sitting, const char *path);

#endif
