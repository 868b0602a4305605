/* What Emscripten's C library lacks. The build includes this in each of the program's files. */
#ifndef OS_WASM_LIBC_H
#define OS_WASM_LIBC_H

#include <stddef.h>

void qsort_r(void *items, size_t count, size_t size,
             int (*compare)(const void *, const void *, void *), void *context);

#endif
