#include "base/problem.h"

#include <stdarg.h>

bool problem_set(Problem *problem, const char *format, ...) {
    Problem fresh;
    va_list values;
    va_start(values, format);
    vsnprintf(fresh.text, sizeof fresh.text, format, values);
    va_end(values);
    *problem = fresh;
    return false;
}

bool problem_blame(Problem *problem, const char *what, const char *text, size_t length) {
    enum { QUOTED_SIZE = 124 };
    char start[QUOTED_SIZE + 1], quoted[QUOTED_SIZE];
    snprintf(start, sizeof start, "%.*s", length < QUOTED_SIZE ? (int)length : QUOTED_SIZE, text);
    bool cut_short = text_escape(quoted, sizeof quoted, start) < length;
    return problem_set(problem, "%s '%s%s': %s", what, quoted, cut_short ? "..." : "",
                       problem->text);
}
