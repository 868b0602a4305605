/* Why something failed, as one line, carried up to whoever shows it. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include <stdbool.h>

#include "base/text.h"

typedef struct {
    char text[768];
} Problem;

/* Both return false, so that a caller can `return problem_set(...)`. The values may point into
 * `problem`. */
bool problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "`what` 'text': " before the reason that is there, with the text shortened and escaped. */
bool problem_blame(Problem *problem, const char *what, const char *text, size_t length);

#endif
