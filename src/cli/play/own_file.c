#include "cli/play/own_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "records/write.h"

void own_file_adopt(OwnFile *file, const char *path) {
    char *copy = allocated(strdup(path));
    own_file_forget(file);
    file->path = copy;
    if (stat(copy, &file->seen) != 0) file->seen = (struct stat){0};
}

void own_file_forget(OwnFile *file) {
    free(file->path);
    *file = (OwnFile){0};
}

bool own_file_is_at(const OwnFile *file, const char *path) {
    const struct stat *seen = &file->seen;
    struct stat now;
    return file->path && stat(path, &now) == 0 && now.st_dev == seen->st_dev &&
           now.st_ino == seen->st_ino && now.st_size == seen->st_size &&
           now.st_mtim.tv_sec == seen->st_mtim.tv_sec &&
           now.st_mtim.tv_nsec == seen->st_mtim.tv_nsec;
}

bool own_file_write(OwnFile *file, const char *path, const Record *record, Problem *problem) {
    if (!record_save(path, FORMAT_ZEN, record, problem)) return false;
    own_file_adopt(file, path);
    return true;
}

/* Creates the file, so that no other game can take its name. */
static char *reserve_name(const char *prefix, Problem *problem) {
    char stamp[64];
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&(time_t){time(NULL)}));
    for (int number = 1;; number++) {
        char *path = number == 1 ? formatted("%s%s.zen", prefix, stamp)
                                 : formatted("%s%s_%d.zen", prefix, stamp, number);
        FILE *created = fopen(path, "wxe");
        if (created) {
            fclose(created);
            return path;
        }
        int cause = errno;
        problem_set(problem, "cannot write %s: %s", path, strerror(cause));
        free(path);
        if (cause != EEXIST) return NULL;
    }
}

bool own_file_update(OwnFile *file, const char *prefix, const Record *record, Problem *problem) {
    if (own_file_is_at(file, file->path)) return own_file_write(file, file->path, record, problem);
    char *path = reserve_name(prefix, problem);
    bool written = path && own_file_write(file, path, record, problem);
    if (path && !written) unlink(path);
    free(path);
    return written;
}
