/* Finds out why a write failed. */
#ifndef CLI_STREAMS_H
#define CLI_STREAMS_H

#include <stdio.h>

/* Flushes `out`. Returns 0, or if any write to it has failed, the cause as an error number. */
int stream_error(FILE *out);

#endif
