#include "records/tags.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "base/memory.h"

enum { MAX_NAME = 255 };

size_t tags_name_length(const char *text) {
    size_t length = 0;
    while (length < MAX_NAME && (ascii_is_alphanumeric(text[length]) || text[length] == '_'))
        length++;
    return length;
}

bool tags_is_name(const char *text) { return *text && !text[tags_name_length(text)]; }

static Tag *find(const Tags *tags, const char *name) {
    for (int i = 0; i < tags->count; i++)
        if (ascii_equal(tags->items[i].name, name)) return &tags->items[i];
    return NULL;
}

void tags_set(Tags *tags, const char *name, const char *value) {
    size_t size = strlen(value) * strlen("\\xNN") + 1;
    char *printable = allocated(malloc(size));
    text_escape(printable, size, value);
    Tag *tag = find(tags, name);
    if (!tag) {
        tags->items = allocated(realloc(tags->items, ((size_t)tags->count + 1) * sizeof *tag));
        tag = &tags->items[tags->count++];
        *tag = (Tag){.name = allocated(strdup(name))};
    }
    free(tag->value);
    tag->value = printable;
}

void tags_give(Tags *tags, const char *name, char *value) {
    tags_set(tags, name, value);
    free(value);
}

const char *tags_get(const Tags *tags, const char *name) {
    const Tag *tag = find(tags, name);
    return tag ? tag->value : "";
}

void tags_remove(Tags *tags, const char *name) {
    Tag *tag = find(tags, name);
    if (!tag) return;
    free(tag->name);
    free(tag->value);
    tags->count--;
    memmove(tag, tag + 1, (size_t)(tags->items + tags->count - tag) * sizeof *tag);
}

void tags_clear(Tags *tags) {
    for (int i = 0; i < tags->count; i++) {
        free(tags->items[i].name);
        free(tags->items[i].value);
    }
    free(tags->items);
    *tags = (Tags){0};
}
