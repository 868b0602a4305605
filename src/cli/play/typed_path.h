/* A file's name as people type, complete or drop it at a prompt. */
#ifndef CLI_PLAY_TYPED_PATH_H
#define CLI_PLAY_TYPED_PATH_H

/* Undoes quotes around the name or backslashes in it, and expands a leading "~/". Spaces need no
 * quoting. The caller frees the result. */
char *typed_path(const char *text);

#endif
