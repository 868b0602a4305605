#include "bench/host/textfile.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static bool is_utf16(const char *text, size_t size) {
    return size >= 2 && (!memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2));
}

static bool read_bytes(TextFile *file, FILE *stream, Problem *problem) {
    for (size_t capacity = 1 << 16;; capacity *= 2) {
        file->text = allocated(realloc(file->text, capacity + 1));
        file->size += fread(file->text + file->size, 1, capacity - file->size, stream);
        file->text[file->size] = '\0';
        if (ferror(stream))
            return problem_set(problem, "cannot read %s: %s", file->path, strerror(errno));
        if (!is_utf16(file->text, file->size) && strlen(file->text) < file->size)
            return problem_set(problem, "%s is not text: it has a NUL byte", file->path);
        if (feof(stream)) return true;
    }
}

static bool convert_utf16(TextFile *file, Problem *problem) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return problem_set(problem, "%s is UTF-16: save it as UTF-8", file->path);
    size_t room = file->size * 2, left = file->size;
    char *converted = allocated(calloc(room + 1, 1)), *from = file->text, *to = converted;
    bool good = iconv(converter, &from, &left, &to, &room) != (size_t)-1;
    iconv_close(converter);
    free(file->text);
    file->text = converted;
    file->size = (size_t)(to - converted);
    file->was_utf16 = true;
    return (good && strlen(converted) == file->size) ||
           problem_set(problem, "%s is not well-formed UTF-16: save it as UTF-8", file->path);
}

bool textfile_read(TextFile *file, const char *path, Problem *problem) {
    *file = (TextFile){.path = path};
    FILE *stream = fopen(path, "re");
    if (!stream) return problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    bool good = read_bytes(file, stream, problem);
    fclose(stream);
    return good && (!is_utf16(file->text, file->size) || convert_utf16(file, problem));
}

char *textfile_next_line(TextFile *file) {
    if (file->offset == file->size) return NULL;
    char *line = file->text + file->offset;
    size_t length = strcspn(line, "\r\n");
    file->offset += length;
    if (line[length]) file->offset += line[length] == '\r' && line[length + 1] == '\n' ? 2 : 1;
    file->line++;
    /* Ctrl-Z is how DOS ends a file. */
    while (length && strchr(" \t\x1A", line[length - 1])) length--;
    line[length] = '\0';
    /* Files that were joined have a mark on later lines too. */
    if (!strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK))) line += strlen(BYTE_ORDER_MARK);
    return line;
}

bool textfile_blame(const TextFile *file, Problem *problem) {
    return problem_set(problem, "%s:%d: %s", file->path, file->line, problem->text);
}

void textfile_free(TextFile *file) { free(file->text); }
