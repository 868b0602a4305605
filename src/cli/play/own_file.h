/* A file that holds the current game and nothing else, so that rewriting it loses nothing. It stops
 * being so once anyone else has changed it. */
#ifndef CLI_PLAY_OWN_FILE_H
#define CLI_PLAY_OWN_FILE_H

#include <sys/stat.h>

#include "records/record.h"

/* Starts as all zeros, which is no file. */
typedef struct {
    char *path;
    struct stat seen;
} OwnFile;

/* Takes the file as it is now. */
void own_file_adopt(OwnFile *file, const char *path);
void own_file_forget(OwnFile *file);
/* Does `path` lead to the file, and is that as it was left? */
bool own_file_is_at(const OwnFile *file, const char *path);

/* Both write ZEN atomically, and adopt the result. This one replaces whatever is at `path`. */
bool own_file_write(OwnFile *file, const char *path, const Record *record, Problem *problem);
/* This one rewrites the file if it is as it was left. Otherwise it makes a new one, named by
 * `prefix` and the time. */
bool own_file_update(OwnFile *file, const char *prefix, const Record *record, Problem *problem);

#endif
