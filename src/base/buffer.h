/* A string that grows. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stddef.h>

/* Starts as all zeros. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const char *bytes, size_t count);
void buffer_add_char(Buffer *buffer, char c);
/* What it holds, with a final NUL, until it changes. */
char *buffer_text(Buffer *buffer);
void buffer_free(Buffer *buffer);

#endif
