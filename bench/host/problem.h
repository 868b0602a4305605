/* Why something failed, carried up to the subcommand that prints it. */
#ifndef BENCH_HOST_PROBLEM_H
#define BENCH_HOST_PROBLEM_H

#include <stdbool.h>

#include "cli/text.h"

typedef struct {
    char text[768];
} Problem;

/* Returns false, so that a caller can `return problem_set(...)`. The values may point into
 * `problem`. */
bool problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);

/* Passes an allocation through, or ends the program if it is NULL. That loses nothing: games are
 * on disk, and engines die with their host. */
void *allocated(void *memory) __attribute__((returns_nonnull));

/* printf() into a string that the caller frees. */
char *formatted(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
