/* The flags that zertz match and zertz suite share. */
#ifndef CLI_ENGINE_FLAGS_H
#define CLI_ENGINE_FLAGS_H

#include "cli/command.h"
#include "client/roster.h"

/* For a command whose options start with a Roster. */
extern const Flag ENGINE_FLAGS[];
extern const HelpRow ENGINE_KEYS[];

/* Sets the engine key of the flag's name, for all engines. */
FlagReader read_engine_key;
/* Is the word another KEY=VALUE? */
bool is_key_word(const char *word);

#endif
