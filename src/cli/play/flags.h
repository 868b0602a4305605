/* The command line of `zertz play`. */
#ifndef CLI_PLAY_FLAGS_H
#define CLI_PLAY_FLAGS_H

#include "cli/command.h"
#include "cli/play/settings.h"
#include "records/read.h"

enum { NOT_GIVEN = -1 };

typedef enum { SIDE_NOT_GIVEN, SIDE_FIRST, SIDE_SECOND, SIDE_RANDOM } Side;

/* Only what was given, since a flag overrides what a saved game says. */
typedef struct {
    AssumedRules rules;
    const char *position, *load;
    int64_t game, ply, level, movetime, seed;
    Side side;
    bool two_players, table_rules, resume;
} PlayFlags;

extern const Flag PLAY_FLAGS[];

/* Returns KEEP_GOING, or the status to exit with. */
int play_flags_read(PlayFlags *flags, int argc, char **argv);

#endif
