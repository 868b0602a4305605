#include "cli/play/typed_path.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void drop_backslashes(char *text) {
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (*from == '\\' && from[1] && !isalnum((unsigned char)from[1])) from++;
        *to++ = *from;
    }
    *to = '\0';
}

char *typed_path(const char *text) {
    while (isspace((unsigned char)*text)) text++;
    size_t length = strlen(text);
    while (length && isspace((unsigned char)text[length - 1])) length--;
    bool quoted = length >= 2 && strchr("'\"", text[0]) && text[length - 1] == text[0];
    char *path = allocated(quoted ? strndup(text + 1, length - 2) : strndup(text, length));
    if (!quoted) drop_backslashes(path);
    const char *home = getenv("HOME");
    if (!home || strncmp(path, "~/", 2) != 0) return path;
    char *expanded = formatted("%s%s", home, path + 1);
    free(path);
    return expanded;
}
