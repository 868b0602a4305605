#include "os/streams.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include "os/os.h"

/* Only at a console does Ctrl-Z mean the end of the input. */
void os_prepare_streams(void) {
    if (!os_is_terminal(stdin)) _setmode(_fileno(stdin), _O_BINARY);
}

bool os_is_terminal(FILE *stream) { return _isatty(_fileno(stream)); }

ptrdiff_t os_read_input(char *bytes, size_t size) {
    return _read(_fileno(stdin), bytes, (unsigned)size);
}

void os_linger_for_input(int64_t microseconds) {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    int64_t end = os_microseconds() + microseconds;
    DWORD waiting;
    while (PeekNamedPipe(input, NULL, 0, NULL, &waiting, NULL) && !waiting &&
           os_microseconds() < end)
        SwitchToThread();
}

/* tmpfile() would try the root of the drive. This file stays in the cache, and goes when closed. */
static FILE *open_scratch_file(void) {
    wchar_t folder[MAX_PATH], path[MAX_PATH];
    if (!GetTempPathW(MAX_PATH, folder) || !GetTempFileNameW(folder, L"zz", 0, path)) return NULL;
    return _wfopen(path, L"w+bTD");
}

static char *read_back(FILE *stream) {
    long size = ftell(stream);
    if (size < 0 || ferror(stream) || fseek(stream, 0, SEEK_SET) != 0) return NULL;
    char *text = calloc((size_t)size + 1, 1);
    if (text && fread(text, 1, (size_t)size, stream) == (size_t)size) return text;
    free(text);
    return NULL;
}

char *os_print_to_memory(void (*print)(FILE *, const void *), const void *subject) {
    FILE *stream = open_scratch_file();
    if (!stream) return NULL;
    print(stream, subject);
    char *text = read_back(stream);
    fclose(stream);
    return text;
}
