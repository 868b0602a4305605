#include "bench/host/problem.h"

#include <stdarg.h>
#include <stdlib.h>

#include "cli/args.h"

bool problem_set(Problem *problem, const char *format, ...) {
    Problem fresh;
    va_list values;
    va_start(values, format);
    vsnprintf(fresh.text, sizeof fresh.text, format, values);
    va_end(values);
    *problem = fresh;
    return false;
}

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
