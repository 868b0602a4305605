/* What every subcommand needs to read its flags and to complain.
 *
 * `command` is the subcommand's name, or NULL for the program itself. Messages go to standard
 * error as one line, made printable, so users' text can go straight into them. */
#ifndef CLI_ARGS_H
#define CLI_ARGS_H

#include <getopt.h>
#include <stdbool.h>
#include <stdint.h>

#include "cli/text.h"

enum { STATUS_OK, STATUS_FAILURE, STATUS_USAGE };
enum { KEEP_GOING = -1 }; /* in place of an exit status */

/* These return STATUS_USAGE and STATUS_FAILURE. */
int usage_error(const char *command, const char *format, ...) PRINTF_LIKE(2, 3);
int command_failure(const char *command, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns STATUS_OK. */
int print_version(void);

/* The rows that start every table of flags. */
enum { FLAG_END = -1, FLAG_WRONG = '?', FLAG_HELP = 'h', FLAG_VERSION = 'V' };
// clang-format off
#define COMMON_FLAGS {"help", no_argument, NULL, FLAG_HELP}, {"version", no_argument, NULL, FLAG_VERSION}
// clang-format on

/* getopt_long() for long flags and -h, with argv[0] as the command. FLAG_WRONG has been reported
 * already. Set `optind` to 0 before the first call. */
int next_flag(int argc, char **argv, const struct option *flags);

/* Reads the value of `flag` (such as "--level"), or reports a usage error and returns false. */
bool flag_integer(const char *command, const char *flag, const char *text, int64_t least,
                  int64_t most, int64_t *out);
bool flag_real(const char *command, const char *flag, const char *text, double least, double most,
               double *out);
/* Reads the K/N of --shard. */
bool flag_shard(const char *command, const char *text, int64_t *shard, int64_t *shards);

#endif
