/* What a person can type other than a move. */
#ifndef CLI_PLAY_REQUESTS_H
#define CLI_PLAY_REQUESTS_H

#include "cli/play/session.h"

/* False, with nothing done, unless the line starts with a command. */
bool request_run(PlaySession *session, const char *line);

#endif
