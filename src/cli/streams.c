#include "cli/streams.h"

#include <errno.h>

int stream_error(FILE *out) {
    if (fflush(out) != 0) return errno;
    if (!ferror(out)) return 0;
    /* A stream remembers that a write failed, but not why. It is spoilt anyway, so ask again. */
    return fputc('\n', out) == EOF || fflush(out) != 0 ? errno : EIO;
}
