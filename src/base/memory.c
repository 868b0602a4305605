#include "base/memory.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/message.h"

void *allocated(void *memory) {
    if (!memory) _Exit(command_failure(NULL, "out of memory"));
    return memory;
}

char *formatted(const char *format, ...) {
    char *text = NULL;
    va_list values;
    va_start(values, format);
    int length = vasprintf(&text, format, values);
    va_end(values);
    return allocated(length < 0 ? NULL : text);
}

void append_text(char **text, const char *separator, const char *more) {
    char *longer = *text ? formatted("%s%s%s", *text, separator, more) : formatted("%s", more);
    free(*text);
    *text = longer;
}

/* It doubles whenever the count reaches a power of two. */
void *with_room(void *items, int count, size_t item_size) {
    bool is_full = !(count & (count - 1));
    return allocated(is_full ? realloc(items, (2 * (size_t)count + 1) * item_size) : items);
}
