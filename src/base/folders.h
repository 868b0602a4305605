/* The user's own folders, by the XDG Base Directory rules. */
#ifndef BASE_FOLDERS_H
#define BASE_FOLDERS_H

#include "base/problem.h"

/* `name` under the folder that `variable` gives, or else under `in_home`, for the caller to free.
 * NULL if the environment names neither. */
char *folders_user_path(const char *variable, const char *in_home, const char *name);
/* Makes each folder that a slash in `path` ends. */
bool folders_make(char *path, Problem *problem);

#endif
