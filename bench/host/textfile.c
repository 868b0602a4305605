#include "bench/host/textfile.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "records/buffer.h"
#include "records/input.h"

bool textfile_read(TextFile *file, const char *path, Problem *problem) {
    *file = (TextFile){.path = path};
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    Input *input = input_open(input_from_descriptor, &descriptor);
    Buffer text = {0};
    while (input_peek(input)) buffer_add_char(&text, input_take(input));
    file->text = buffer_text(&text);
    file->size = text.length;
    file->was_utf16 = input->is_utf16;
    bool good =
        !input->failed || problem_set(problem, "cannot read %s: %s", path, input->problem.text);
    input_close(input);
    close(descriptor);
    return good;
}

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
