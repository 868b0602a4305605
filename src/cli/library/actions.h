/* The actions of `zertz library`, and what they share. */
#ifndef CLI_LIBRARY_ACTIONS_H
#define CLI_LIBRARY_ACTIONS_H

#include "base/replace.h"
#include "cli/command.h"
#include "library/find.h"
#include "records/read.h"

enum { NO_LIMIT_GIVEN = -1 };

/* The flags of all actions. */
typedef struct {
    const char *command, *db;
    char **paths; /* ends with NULL */
    AssumedRules rules;
    const char *fen, *moves, *since, *until;
    GameFilter filter;
    int64_t limit;
    const char *to, *out, *puzzles;
    bool json;
    double movetime;
    int64_t nodes, threads;
} LibraryOptions;

/* Each returns the exit status. */
int import_action(LibraryOptions *options);
int find_action(LibraryOptions *options);
int explore_action(LibraryOptions *options);
int report_action(LibraryOptions *options);

/* The position that the flags describe, for the caller to free. NULL after a usage error. */
ZertzGame *action_position(const LibraryOptions *options);
/* Puts the dates into the filter, and checks that. Returns KEEP_GOING, or the exit status. */
int action_complete_filter(LibraryOptions *options);
/* Says so if the library lacks the player, with names that start alike. Takes NULL too. */
bool action_knows_player(const LibraryOptions *options, Library *library, const char *name);
/* Starts on a file that must not be the library. False after a message. */
bool action_begin_file(const LibraryOptions *options, const Library *library, const char *path,
                       Replacement *replacement);
/* Ends it, and keeps the new text unless the library has failed. Returns the exit status. */
int action_end_file(const LibraryOptions *options, const Library *library,
                    Replacement *replacement);
/* Closes the library, and reports its failure. Without one, it returns `status`. */
int action_close(const LibraryOptions *options, Library *library, int status);

#endif
