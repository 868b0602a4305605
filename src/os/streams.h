/* The UGI engine's calls to the operating system, which the library has no use for. */
#ifndef OS_STREAMS_H
#define OS_STREAMS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Call it first. A closed pipe or a limit on the size of files then fails a write, where it would
 * have killed the program, and no file can take the place of a closed standard stream. */
void os_prepare_streams(void);

bool os_is_terminal(FILE *stream);

/* Waits for standard input, and takes what has come: 0 bytes at its end, or -1 and `errno`. */
ptrdiff_t os_read_input(char *bytes, size_t size);
/* Keeps the core awake until standard input has something, but no longer than this. */
void os_linger_for_input(int64_t microseconds);

#endif
