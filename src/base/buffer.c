#include "base/buffer.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static char *make_room(Buffer *buffer, size_t count) {
    if (buffer->length + count >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->length + count + 1);
        buffer->bytes = allocated(realloc(buffer->bytes, buffer->capacity));
    }
    return buffer->bytes + buffer->length;
}

void buffer_add(Buffer *buffer, const char *bytes, size_t count) {
    memcpy(make_room(buffer, count), bytes, count);
    buffer->length += count;
}

void buffer_add_char(Buffer *buffer, char c) {
    *make_room(buffer, 1) = c;
    buffer->length++;
}

char *buffer_text(Buffer *buffer) {
    *make_room(buffer, 0) = '\0';
    return buffer->bytes;
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
