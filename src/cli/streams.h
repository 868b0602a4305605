/* Makes a write that fails an error with a cause, in every subcommand. */
#ifndef CLI_STREAMS_H
#define CLI_STREAMS_H

#include <stdio.h>

/* Call it first. A closed pipe or a limit on the size of files then fails a write, where it would
 * have killed the program, and no file can take the place of a closed standard stream. */
void streams_prepare(void);

/* Flushes `out`. Returns 0, or if any write to it has failed, the cause as an error number. */
int stream_error(FILE *out);

#endif
