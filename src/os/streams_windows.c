#include "os/streams.h"

#include <fcntl.h>
#include <io.h>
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
