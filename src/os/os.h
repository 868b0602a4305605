/* The library's calls to the operating system, apart from POSIX threads. */
#ifndef OS_OS_H
#define OS_OS_H

#include <stddef.h>
#include <stdint.h>

/* A clock that never runs backwards. */
int64_t os_microseconds(void);

/* Memory for a large table, on huge pages where there are any. NULL if it cannot be had. */
void *os_allocate(size_t size);
void os_release(void *memory, size_t size);

#endif
