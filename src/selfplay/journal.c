#include "selfplay/journal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Returns the length of the heading and the whole games, or -1 under another heading. */
static off_t read_games(Journal *journal, const char *heading) {
    FILE *file = journal->logbook.file;
    rewind(file);
    char *line = NULL;
    size_t size = 0;
    ssize_t length = getline(&line, &size, file);
    off_t whole = length > 0 && strncmp(line, heading, (size_t)length) != 0 ? -1 : 0;
    if (!whole && length == (ssize_t)strlen(heading)) whole = length;
    while (whole > 0 && getline(&line, &size, file) > 0) {
        if (line[0] != '\n') continue;
        journal->games++;
        whole = ftello(file);
    }
    free(line);
    return whole;
}

bool journal_open(Journal *journal, const char *path, const char *heading, Problem *problem) {
    Logbook *logbook = &journal->logbook;
    journal->games = 0;
    if (!logbook_open(logbook, path, true, problem)) return false;
    off_t whole = read_games(journal, heading);
    if (ferror(logbook->file))
        return problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    if (whole < 0)
        return problem_set(problem, "'%s' is not from this run: its first line would be '%.*s'",
                           path, (int)strlen(heading) - 1, heading);
    if (!whole) fputs(heading, logbook->entry);
    return logbook_cut(logbook, whole, problem) && logbook_commit(logbook, problem);
}

bool journal_end_game(Journal *journal, Problem *problem) {
    fputc('\n', journal->logbook.entry);
    return logbook_commit(&journal->logbook, problem);
}

void journal_close(Journal *journal) { logbook_close(&journal->logbook); }
