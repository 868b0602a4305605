/* The library's calls to the operating system, apart from POSIX threads' locks. */
#ifndef OS_OS_H
#define OS_OS_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

/* A clock that never runs backwards. */
int64_t os_microseconds(void);

#ifdef __EMSCRIPTEN__
/* A browser may have no threads to give, so there a search runs on its caller's. To let the caller
 * be heard meanwhile, this thread's readings of the clock make the call every 5 ms. NULL ends it.
 */
enum { OS_CALLER_SEARCHES = true };
void os_set_heartbeat(void (*call)(void *context), void *context);
#else
enum { OS_CALLER_SEARCHES = false };
#endif

/* For the timed waits of POSIX threads, which go by the calendar's clock. */
static inline struct timespec os_deadline_in(int64_t microseconds) {
    enum { NANOSECONDS = 1000000000 };
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    int64_t later = now.tv_nsec + 1000 * microseconds;
    return (struct timespec){now.tv_sec + later / NANOSECONDS, (long)(later % NANOSECONDS)};
}

/* Zeroed memory for a large table, on a page boundary, or NULL if it cannot be had. */
void *os_allocate(size_t size);
void os_release(void *memory, size_t size);

/* For a table that is touched at random. On small pages each first touch is a fault, or two if it
 * is a read, and the second also interrupts the other threads. */
void os_prefer_huge_pages(void *memory, size_t size);

/* Touches all of it now, on huge pages where there are any. Memory is not put on those before,
 * because the first touch of one can stall a search for milliseconds. */
void os_make_resident(void *memory, size_t size);

/* aligned_alloc() and its free(), which Windows lacks. */
void *os_allocate_aligned(size_t alignment, size_t size);
void os_free_aligned(void *memory);

/* The thread takes no signals, which belong to the program that uses the library. */
bool os_start_thread(pthread_t *thread, size_t stack_size, void *(*run)(void *), void *argument);

/* Opens a binary file, whose name may be in UTF-8. NULL and `errno` if that fails. */
FILE *os_open_to_read(const char *path);

#endif
