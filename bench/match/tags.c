#include "bench/match/tags.h"

#include <stdlib.h>
#include <string.h>

void tags_add(Tags *tags, const char *name, const char *value) {
    if (tags->count == MAX_TAGS) return;
    size_t size = strlen(value) * strlen("\\xNN") + 1;
    char *printable = allocated(malloc(size));
    text_escape(printable, size, value);
    tags->items[tags->count].name = allocated(strdup(name));
    tags->items[tags->count++].value = printable;
}

void tags_give(Tags *tags, const char *name, char *value) {
    tags_add(tags, name, value);
    free(value);
}

const char *tags_get(const Tags *tags, const char *name) {
    for (int i = 0; i < tags->count; i++)
        if (!strcmp(tags->items[i].name, name)) return tags->items[i].value;
    return "";
}

bool tags_parse(Tags *tags, char *line) {
    char *name = line + 1, *value = strchr(line, '"');
    if (!value) return false;
    *value++ = '\0';
    char *to = value, *from = value;
    for (; *from && *from != '"'; from++) {
        if (*from == '\\' && from[1]) from++;
        *to++ = *from;
    }
    if (!*from || strcmp(from + 1 + strspn(from + 1, " \t"), "]") != 0) return false;
    *to = '\0';
    text_tidy(name);
    tags_add(tags, name, value);
    return true;
}

void tags_write(const Tags *tags, FILE *out) {
    for (int i = 0; i < tags->count; i++) {
        fprintf(out, "[%s \"", tags->items[i].name);
        for (const char *c = tags->items[i].value; *c; c++) {
            if (*c == '"' || *c == '\\') fputc('\\', out);
            fputc(*c, out);
        }
        fputs("\"]\n", out);
    }
}

void tags_clear(Tags *tags) {
    for (int i = 0; i < tags->count; i++) {
        free(tags->items[i].name);
        free(tags->items[i].value);
    }
    tags->count = 0;
}
