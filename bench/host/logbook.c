#include "bench/host/logbook.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(const Logbook *logbook, Problem *problem) {
    return problem_set(problem, "cannot write %s: %s", logbook->path, strerror(errno));
}

bool logbook_open(Logbook *logbook, const char *path, bool resume, Problem *problem) {
    *logbook = (Logbook){.path = path, .file = fopen(path, resume ? "a+e" : "axe")};
    if (!logbook->file && errno == EEXIST)
        return problem_set(problem,
                           "%s exists: add --resume to go on with it, or name another file", path);
    if (!logbook->file) return cannot_write(logbook, problem);
    struct stat status;
    if (fstat(fileno(logbook->file), &status) != 0 || !S_ISREG(status.st_mode))
        return problem_set(problem, "cannot resume %s: it is not a regular file", path);
    /* Some network file systems have no locks, and a cluster must be able to use them. */
    if (flock(fileno(logbook->file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return problem_set(problem, "another process is writing to %s", path);
    logbook->entry = allocated(open_memstream(&logbook->text, &logbook->size));
    return true;
}

bool logbook_cut(Logbook *logbook, off_t size, Problem *problem) {
    return ftruncate(fileno(logbook->file), size) == 0 || cannot_write(logbook, problem);
}

static bool write_all(int descriptor, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, bytes + done, size - done);
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) done += (size_t)count;
    }
    return true;
}

bool logbook_commit(Logbook *logbook, Problem *problem) {
    int descriptor = fileno(logbook->file);
    off_t end = lseek(descriptor, 0, SEEK_END);
    if (end < 0 || fflush(logbook->entry) != 0 || ferror(logbook->entry))
        return cannot_write(logbook, problem);
    bool written =
        write_all(descriptor, logbook->text, logbook->size) || cannot_write(logbook, problem);
    if (!written) logbook_cut(logbook, end, problem);
    rewind(logbook->entry);
    return written;
}

void logbook_close(Logbook *logbook) {
    if (logbook->file) fclose(logbook->file);
    if (logbook->entry) fclose(logbook->entry);
    free(logbook->text);
    *logbook = (Logbook){0};
}
