#include "os/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <unistd.h>

#include "os/os.h"

void os_prepare_streams(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* Each is opened the wrong way round, so that its use still fails. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            (void)open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

bool os_is_terminal(FILE *stream) { return isatty(fileno(stream)); }

ptrdiff_t os_read_input(char *bytes, size_t size) {
    ssize_t count;
    while ((count = read(STDIN_FILENO, bytes, size)) < 0 && errno == EINTR) continue;
    return count;
}

void os_linger_for_input(int64_t microseconds) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    int64_t end = os_microseconds() + microseconds;
    while (poll(&input, 1, 0) == 0 && os_microseconds() < end) sched_yield();
}
