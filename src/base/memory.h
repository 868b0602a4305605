/* Allocation for the program, which ends if memory runs out. The library does not use it. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/text.h"

/* Passes an allocation through, or ends the program if it is NULL. That loses nothing: games are
 * on disk, and engines die with their host. */
void *allocated(void *memory) __attribute__((returns_nonnull));
/* printf() into a string that the caller frees. */
char *formatted(const char *format, ...) PRINTF_LIKE(1, 2);
/* Adds to a string that the caller frees, or that is still NULL. The separator goes between. */
void append_text(char **text, const char *separator, const char *more);
/* Returns the array, with room for one more than its `count` items. It must start as NULL, and
 * grow only by this, one item at a time. */
void *with_room(void *items, int count, size_t item_size) __attribute__((returns_nonnull));

#endif
