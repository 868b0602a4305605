#include "base/replace.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/message.h"

enum { MAX_LINKS = 40, MAX_DRAFTS = 1000 };

/* With its final slash. */
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* Unlike realpath(), it follows a link to a file that is yet to be made. */
static char *follow_links(const char *path) {
    char *target = allocated(strdup(path)), link[PATH_MAX];
    for (int i = 0; i < MAX_LINKS; i++) {
        int length = (int)readlink(target, link, sizeof link);
        if (length <= 0) break;
        int kept = link[0] == '/' ? 0 : folder_length(target);
        char *next = formatted("%.*s%.*s", kept, target, length, link);
        free(target);
        target = next;
    }
    return target;
}

/* Beside the target, since a rename is atomic only within a file system. Not mkstemp(), which
 * would leave a new file with other permissions than the user's umask asks for. */
static FILE *open_draft(Replacement *replacement) {
    const char *target = replacement->target;
    for (int i = 0; i < MAX_DRAFTS; i++) {
        char *draft = formatted("%.*s.zertz-%d-%d", folder_length(target), target, getpid(), i);
        FILE *out = fopen(draft, "wxe");
        if (out) {
            replacement->draft = draft;
            return out;
        }
        free(draft);
        if (errno != EEXIST) break;
    }
    return NULL;
}

static bool fail(Replacement *replacement, Problem *problem) {
    problem_set(problem, "cannot write %s: %s", replacement->name, strerror(errno ? errno : EIO));
    replacement_abandon(replacement);
    return false;
}

bool replacement_begin(Replacement *replacement, const char *path, Problem *problem) {
    *replacement = (Replacement){.name = path, .target = follow_links(path)};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT || !*path)
        return fail(replacement, problem);
    bool is_special = exists && !S_ISREG(old.st_mode);
    replacement->out = is_special ? fopen(path, "we") : open_draft(replacement);
    if (!replacement->out) return fail(replacement, problem);
    /* Some file systems have no permissions to keep. */
    if (exists && !is_special) (void)fchmod(fileno(replacement->out), old.st_mode & ACCESSPERMS);
    return true;
}

void replacement_guard(const Replacement *replacement) { interrupt_guard_file(replacement->draft); }

static void release(Replacement *replacement) {
    interrupt_release_file(replacement->draft);
    free(replacement->draft);
    free(replacement->target);
}

bool replacement_commit(Replacement *replacement, Problem *problem) {
    FILE *out = replacement->out;
    errno = stream_error(out);
    if (errno || (replacement->draft && fsync(fileno(out)) != 0)) return fail(replacement, problem);
    replacement->out = NULL;
    if (fclose(out) != 0 || (replacement->draft && rename(replacement->draft, replacement->target)))
        return fail(replacement, problem);
    release(replacement);
    return true;
}

void replacement_abandon(Replacement *replacement) {
    if (replacement->out) fclose(replacement->out);
    if (replacement->draft) unlink(replacement->draft);
    release(replacement);
}

static bool lies_in(const char *path, const char *input) {
    char *inner = realpath(path, NULL), *outer = realpath(input, NULL);
    size_t length = outer ? strlen(outer) : 0;
    bool found = inner && outer && !strncmp(inner, outer, length) &&
                 (!inner[length] || inner[length] == '/');
    free(inner);
    free(outer);
    return found;
}

bool replacement_is_among(char *const *inputs, const char *path) {
    while (*inputs && !lies_in(path, strcmp(*inputs, "-") ? *inputs : "/dev/stdin")) inputs++;
    return *inputs;
}
