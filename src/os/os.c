#include "os/os.h"

#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

int64_t os_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void *os_allocate(size_t size) {
    /* The kernel may grant more than the machine has, and kill the process when it is touched. */
    long pages = sysconf(_SC_PHYS_PAGES), page_size = sysconf(_SC_PAGESIZE);
    if (pages > 0 && page_size > 0 && size / (size_t)page_size >= (size_t)pages) return NULL;
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

void os_make_resident(void *memory, size_t size) {
    enum { SMALLEST_PAGE = 4096 };
#ifdef MADV_HUGEPAGE
    madvise(memory, size, MADV_HUGEPAGE);
#endif
    for (size_t at = 0; at < size; at += SMALLEST_PAGE) {
        volatile char *byte = (char *)memory + at;
        *byte = *byte;
    }
}

void os_release(void *memory, size_t size) {
    if (memory) munmap(memory, size);
}
