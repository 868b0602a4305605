/* The program's error messages and exit statuses.
 *
 * `command` is the subcommand's name, or NULL for the program itself. Messages go to standard
 * error as one line, made printable, so users' text can go straight into them. */
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

#include "base/text.h"

enum { STATUS_OK, STATUS_FAILURE, STATUS_USAGE };

/* These return STATUS_USAGE and STATUS_FAILURE. */
int usage_error(const char *command, const char *format, ...) PRINTF_LIKE(2, 3);
int command_failure(const char *command, const char *format, ...) PRINTF_LIKE(2, 3);

/* Flushes `out`. Returns 0, or if any write to it has failed, the cause as an error number. */
int stream_error(FILE *out);

#endif
