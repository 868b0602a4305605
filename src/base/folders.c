#include "base/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"

char *folders_user_path(const char *variable, const char *in_home, const char *name) {
    const char *folder = getenv(variable), *home = getenv("HOME");
    if (folder && folder[0] == '/') return formatted("%s/%s", folder, name);
    return home && *home ? formatted("%s/%s/%s", home, in_home, name) : NULL;
}

bool folders_make(char *path, Problem *problem) {
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        bool made = mkdir(path, S_IRWXU) == 0 || errno == EEXIST ||
                    problem_set(problem, "cannot make the folder %s: %s", path, strerror(errno));
        *slash = '/';
        if (!made) return false;
    }
    return true;
}
