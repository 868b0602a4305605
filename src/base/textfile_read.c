/* Fills a TextFile from the disk. The opening book has one in memory, and needs none of this. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/input.h"
#include "base/textfile.h"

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
