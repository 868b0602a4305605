#include "train/datafile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Returns the length of the heading and the whole games, or -1 under another heading. */
static off_t read_games(DataFile *data, const char *heading) {
    FILE *file = data->log.file;
    rewind(file);
    char *line = NULL;
    size_t size = 0;
    ssize_t length = getline(&line, &size, file);
    off_t whole = length > 0 && strncmp(line, heading, (size_t)length) != 0 ? -1 : 0;
    if (!whole && length == (ssize_t)strlen(heading)) whole = length;
    while (whole > 0 && getline(&line, &size, file) > 0) {
        if (line[0] != '\n') continue;
        data->games++;
        whole = ftello(file);
    }
    free(line);
    return whole;
}

bool datafile_open(DataFile *data, const char *path, const char *heading, Problem *problem) {
    AppendFile *log = &data->log;
    data->games = 0;
    if (!append_file_open(log, path, true, problem)) return false;
    off_t whole = read_games(data, heading);
    if (ferror(log->file)) return problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    if (whole < 0)
        return problem_set(problem, "'%s' is not from this run: its first line would be '%.*s'",
                           path, (int)strlen(heading) - 1, heading);
    if (!whole) fputs(heading, log->entry);
    return append_file_cut(log, whole, problem) && append_file_commit(log, problem);
}

bool datafile_end_game(DataFile *data, Problem *problem) {
    fputc('\n', data->log.entry);
    return append_file_commit(&data->log, problem);
}
