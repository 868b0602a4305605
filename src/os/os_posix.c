#include "os/os.h"

#include <signal.h>
#include <stdlib.h>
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

void os_prefer_huge_pages(void *memory, size_t size) {
#ifdef MADV_HUGEPAGE
    if (memory) madvise(memory, size, MADV_HUGEPAGE);
#else
    (void)memory, (void)size;
#endif
}

void os_make_resident(void *memory, size_t size) {
    enum { SMALLEST_PAGE = 4096 };
    os_prefer_huge_pages(memory, size);
    for (size_t at = 0; at < size; at += SMALLEST_PAGE) {
        volatile char *byte = (char *)memory + at;
        *byte = *byte;
    }
}

void os_release(void *memory, size_t size) {
    if (memory) munmap(memory, size);
}

void *os_allocate_aligned(size_t alignment, size_t size) { return aligned_alloc(alignment, size); }

void os_free_aligned(void *memory) { free(memory); }

bool os_start_thread(pthread_t *thread, size_t stack_size, void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    sigset_t all, old;
    if (pthread_attr_init(&attributes)) return false;
    pthread_attr_setstacksize(&attributes, stack_size);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &old);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &old, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

FILE *os_open_to_read(const char *path) { return fopen(path, "rbe"); }
