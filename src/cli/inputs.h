/* For the subcommands that read game records. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "records/read.h"

/* Takes the value of --board, --variant or --isolation, or reports a usage error and returns false.
 */
bool flag_rule(const char *command, ZertzRule rule, const char *value, AssumedRules *rules);

/* Is the file at `path` one of the inputs, or within one that is a folder? The list ends with NULL.
 */
bool inputs_include(char *const *inputs, const char *path);

#endif
