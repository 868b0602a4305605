#include "selfplay/journal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static bool fail(const Journal *journal, const char *doing, Problem *problem) {
    return problem_set(problem, "cannot %s '%s': %s", doing, journal->path, strerror(errno));
}

/* Returns the length of the heading and the whole games, or -1 under another heading. */
static off_t read_games(Journal *journal, const char *heading) {
    char *line = NULL;
    size_t size = 0;
    ssize_t length = getline(&line, &size, journal->file);
    off_t whole = length > 0 && strncmp(line, heading, (size_t)length) != 0 ? -1 : 0;
    if (!whole && length == (ssize_t)strlen(heading)) whole = length;
    while (whole > 0 && getline(&line, &size, journal->file) > 0) {
        if (line[0] != '\n') continue;
        journal->games++;
        whole = ftello(journal->file);
    }
    free(line);
    return whole;
}

bool journal_open(Journal *journal, const char *path, const char *heading, Problem *problem) {
    *journal = (Journal){.file = fopen(path, "a+"), .path = path};
    if (!journal->file) return fail(journal, "open", problem);
    if (flock(fileno(journal->file), LOCK_EX | LOCK_NB) && errno == EWOULDBLOCK)
        return problem_set(problem, "another process is writing '%s'", path);
    rewind(journal->file);
    off_t whole = read_games(journal, heading);
    if (ferror(journal->file)) return fail(journal, "read", problem);
    if (whole < 0)
        return problem_set(problem, "'%s' is not from this run: its first line would be '%.*s'",
                           path, (int)strlen(heading) - 1, heading);
    if (ftruncate(fileno(journal->file), whole) || fseeko(journal->file, 0, SEEK_END) ||
        (!whole && fputs(heading, journal->file) < 0))
        return fail(journal, "write", problem);
    return true;
}

bool journal_end_game(Journal *journal, Problem *problem) {
    /* After a failed write, the blank line would pass a game with a hole in it as whole. */
    bool written = !fflush(journal->file) && !ferror(journal->file) &&
                   fputc('\n', journal->file) != EOF && !fflush(journal->file);
    return written || fail(journal, "write", problem);
}

void journal_close(Journal *journal) {
    if (journal->file) fclose(journal->file);
    journal->file = NULL;
}
