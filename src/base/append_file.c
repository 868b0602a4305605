#include "base/append_file.h"

#include "base/memory.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(const AppendFile *log, Problem *problem) {
    return problem_set(problem, "cannot write %s: %s", log->path, strerror(errno));
}

bool append_file_open(AppendFile *log, const char *path, bool resume, Problem *problem) {
    *log = (AppendFile){.path = path, .file = fopen(path, resume ? "a+e" : "axe")};
    if (!log->file && errno == EEXIST)
        return problem_set(problem,
                           "%s exists: add --resume to go on with it, or name another file", path);
    if (!log->file) return cannot_write(log, problem);
    struct stat status;
    if (fstat(fileno(log->file), &status) != 0 || !S_ISREG(status.st_mode))
        return problem_set(problem, "cannot resume %s: it is not a regular file", path);
    /* Some network file systems have no locks, and a cluster must be able to use them. */
    if (flock(fileno(log->file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return problem_set(problem, "another process is writing to %s", path);
    log->entry = allocated(open_memstream(&log->text, &log->size));
    return true;
}

bool append_file_cut(AppendFile *log, off_t size, Problem *problem) {
    return ftruncate(fileno(log->file), size) == 0 || cannot_write(log, problem);
}

static bool write_all(int descriptor, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, bytes + done, size - done);
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) done += (size_t)count;
    }
    return true;
}

bool append_file_commit(AppendFile *log, Problem *problem) {
    int descriptor = fileno(log->file);
    off_t end = lseek(descriptor, 0, SEEK_END);
    if (end < 0 || fflush(log->entry) != 0 || ferror(log->entry)) return cannot_write(log, problem);
    bool written = write_all(descriptor, log->text, log->size) || cannot_write(log, problem);
    if (!written) append_file_cut(log, end, problem);
    rewind(log->entry);
    return written;
}

void append_file_close(AppendFile *log) {
    if (log->file) fclose(log->file);
    if (log->entry) fclose(log->entry);
    free(log->text);
    *log = (AppendFile){0};
}
