#include "base/message.h"

#include <errno.h>
#include <stdarg.h>

static void print_program(const char *command) {
    fputs("zertz", stderr);
    if (command) fprintf(stderr, " %s", command);
}

PRINTF_LIKE(2, 0) static void complain(const char *command, const char *format, va_list values) {
    char message[1024];
    vsnprintf(message, sizeof message, format, values);
    print_program(command);
    fputs(": ", stderr);
    text_print(stderr, message);
    fputc('\n', stderr);
}

int usage_error(const char *command, const char *format, ...) {
    va_list values;
    va_start(values, format);
    complain(command, format, values);
    va_end(values);
    fputs("Try `", stderr);
    print_program(command);
    fputs(" --help`.\n", stderr);
    return STATUS_USAGE;
}

int command_failure(const char *command, const char *format, ...) {
    va_list values;
    va_start(values, format);
    complain(command, format, values);
    va_end(values);
    return STATUS_FAILURE;
}

int stream_error(FILE *out) {
    if (fflush(out) != 0) return errno;
    if (!ferror(out)) return 0;
    /* A stream remembers that a write failed, but not why. It is spoilt anyway, so ask again. */
    return fputc('\n', out) == EOF || fflush(out) != 0 ? errno : EIO;
}
