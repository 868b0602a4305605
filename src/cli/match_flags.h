/* The command line of zertz match. */
#ifndef CLI_MATCH_FLAGS_H
#define CLI_MATCH_FLAGS_H

#include "bench/match/runner.h"
#include "cli/engine_flags.h"

extern const Flag MATCH_FLAGS[];

/* Returns KEEP_GOING, or the exit status. Call roster_free() whatever it returns. */
int match_flags_read(MatchOptions *options, Arguments *arguments, int argc, char **argv);

#endif
