#include "os/os.h"

#include <malloc.h>
#include <windows.h>

int64_t os_microseconds(void) {
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return ticks.QuadPart / rate.QuadPart * 1000000 +
           ticks.QuadPart % rate.QuadPart * 1000000 / rate.QuadPart;
}

void *os_allocate(size_t size) {
    /* Windows would grant more than the machine has, out of its page file. */
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    if (GlobalMemoryStatusEx(&status) && size >= status.ullTotalPhys) return NULL;
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

/* Large pages need a privilege that users seldom have. */
void os_prefer_huge_pages(void *memory, size_t size) { (void)memory, (void)size; }

void os_make_resident(void *memory, size_t size) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    volatile char *bytes = memory;
    for (size_t at = 0; at < size; at += system.dwPageSize) bytes[at] = bytes[at];
}

void os_release(void *memory, size_t size) {
    (void)size;
    if (memory) VirtualFree(memory, 0, MEM_RELEASE);
}

void *os_allocate_aligned(size_t alignment, size_t size) {
    return _aligned_malloc(size, alignment);
}

void os_free_aligned(void *memory) { _aligned_free(memory); }

bool os_start_thread(pthread_t *thread, size_t stack_size, void *(*run)(void *), void *argument) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes)) return false;
    pthread_attr_setstacksize(&attributes, stack_size);
    bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

/* A name that is not UTF-8 is in the user's code page. */
FILE *os_open_to_read(const char *path) {
    enum { LONGEST_PATH = 4096 };
    wchar_t wide[LONGEST_PATH];
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, LONGEST_PATH))
        return _wfopen(wide, L"rb");
    return fopen(path, "rb");
}
