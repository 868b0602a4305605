#include "base/number.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool consists_of(const char *text, const char *characters) {
    return text[0] && !text[strspn(text, characters)];
}

bool parse_integer(const char *text, int64_t least, int64_t most, int64_t *out) {
    if (!consists_of(text, "+-0123456789")) return false;
    char *end;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (*end || errno || value < least || value > most) return false;
    *out = value;
    return true;
}

bool parse_real(const char *text, double least, double most, double *out) {
    if (!consists_of(text, "+-0123456789.eE")) return false;
    char *end;
    double value = strtod(text, &end);
    if (*end || value < least || value > most) return false;
    *out = value;
    return true;
}
