#include "base/memory.h"

#include <stdarg.h>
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
