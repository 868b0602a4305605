/* The library's calls to the operating system, apart from POSIX threads. */
#ifndef OS_OS_H
#define OS_OS_H

#include <stddef.h>
#include <stdint.h>

/* A clock that never runs backwards. */
int64_t os_microseconds(void);

/* Zeroed memory for a large table, or NULL if it cannot be had. */
void *os_allocate(size_t size);
void os_release(void *memory, size_t size);

/* Touches all of it now, on huge pages where there are any. Memory is not put on those before,
 * because the first touch of one can stall a search for milliseconds. */
void os_make_resident(void *memory, size_t size);

#endif
