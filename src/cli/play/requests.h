/* What a person can type other than a move. */
#ifndef CLI_PLAY_REQUESTS_H
#define CLI_PLAY_REQUESTS_H

#include "cli/play/table.h"

/* False, with nothing done, unless the tidy line starts with a command. */
bool request_run(Table *table, const char *line);

#endif
