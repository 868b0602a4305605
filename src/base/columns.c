#include "base/columns.h"

#include <stdbool.h>
#include <string.h>

#include "base/text.h"

char columns_separator(const char *row) {
    const char *mark = strchr(row, '\t');
    if (!mark) mark = strpbrk(row, ";,|");
    return *(mark ? mark : "\t");
}

char *columns_next(char **cursor, char separator) {
    char *field = *cursor, *to = field, *from = field;
    for (bool quoted = false; *from && (quoted || *from != separator); from++) {
        if (*from != '"')
            *to++ = *from;
        else if (quoted && from[1] == '"')
            *to++ = *from++;
        else
            quoted = !quoted;
    }
    *cursor = *from ? from + 1 : from;
    *to = '\0';
    text_tidy(field);
    return field;
}
