/* For Emscripten, where all memory is one heap and there are no signals. */
#include "os/os.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE = 4096, BEAT_MICROSECONDS = 5000 };

/* Not _Thread_local, which Emscripten 3.1.6 misplaces when it links without threads. */
static struct {
    _Atomic(pthread_t) thread;
    void (*call)(void *context);
    void *context;
    int64_t due;
} heartbeat;

void os_set_heartbeat(void (*call)(void *context), void *context) {
    heartbeat.thread = pthread_self();
    heartbeat.call = call;
    heartbeat.context = context;
}

int64_t os_microseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    int64_t now = (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
    if (heartbeat.thread == pthread_self() && heartbeat.call && now >= heartbeat.due) {
        heartbeat.due = INT64_MAX; /* the callback may read the clock too */
        heartbeat.call(heartbeat.context);
        heartbeat.due = now + BEAT_MICROSECONDS;
    }
    return now;
}

void *os_allocate(size_t size) {
    void *memory;
    return posix_memalign(&memory, PAGE, size) == 0 ? memset(memory, 0, size) : NULL;
}

void os_prefer_huge_pages(void *memory, size_t size) { (void)memory, (void)size; }

void os_make_resident(void *memory, size_t size) { (void)memory, (void)size; }

void os_release(void *memory, size_t size) {
    (void)size;
    free(memory);
}

void *os_allocate_aligned(size_t alignment, size_t size) { return aligned_alloc(alignment, size); }

void os_free_aligned(void *memory) { free(memory); }

bool os_start_thread(pthread_t *thread, size_t stack_size, void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes)) return false;
    pthread_attr_setstacksize(&attributes, stack_size);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

FILE *os_open_to_read(const char *path) { return fopen(path, "rb"); }
