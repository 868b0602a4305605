#include "notation/fault.h"

#include <stdarg.h>
#include <stdio.h>

enum { QUOTED_SIZE = 128, ESCAPE_AND_DOTS = 8 };

bool fault_set(Fault *fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->text, sizeof fault->text, format, arguments);
    va_end(arguments);
    return false;
}

bool fault_blame(Fault *fault, const char *what, const char *text, size_t length) {
    char quoted[QUOTED_SIZE] = "";
    size_t used = 0, read = 0;
    for (; read < length && used < QUOTED_SIZE - ESCAPE_AND_DOTS; read++) {
        unsigned char c = (unsigned char)text[read];
        bool printable = c >= ' ' && c <= '~';
        used +=
            (size_t)snprintf(quoted + used, QUOTED_SIZE - used, printable ? "%c" : "\\x%02X", c);
    }
    Fault reason = *fault;
    return fault_set(fault, "%s '%s%s': %s", what, quoted, read < length ? "..." : "", reason.text);
}
