#include "cli/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

void streams_prepare(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* Each is opened the wrong way round, so that its use still fails. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            (void)open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int stream_error(FILE *out) {
    if (fflush(out) != 0) return errno;
    if (!ferror(out)) return 0;
    /* A stream remembers that a write failed, but not why. It is spoilt anyway, so ask again. */
    return fputc('\n', out) == EOF || fflush(out) != 0 ? errno : EIO;
}
