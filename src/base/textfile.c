#include "base/textfile.h"

#include <stdlib.h>
#include <string.h>

char *textfile_next_line(TextFile *file) {
    if (file->offset == file->size) return NULL;
    char *line = file->text + file->offset;
    size_t length = strcspn(line, "\n");
    file->offset += length + (line[length] == '\n');
    file->line++;
    while (length && strchr(" \t", line[length - 1])) length--;
    line[length] = '\0';
    return line;
}

bool textfile_blame(const TextFile *file, Problem *problem) {
    return problem_set(problem, "%s:%d: %s", file->path, file->line, problem->text);
}

void textfile_free(TextFile *file) { free(file->text); }
