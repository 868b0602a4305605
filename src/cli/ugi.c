/* `zertz` with no arguments: the UGI adapter on standard input and output. */
#include "protocol/ugi.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/message.h"
#include "cli/commands.h"
#include "os/streams.h"

enum { LINGER_MICROSECONDS = 300 };

static _Thread_local bool has_answered;

static void write_line(const char *line, void *context) {
    (void)context;
    has_answered = true;
    if (puts(line) >= 0 && fflush(stdout) == 0) return;
    /* Nobody hears the answers any more, and another thread may be blocked in read(). */
    _Exit(command_failure(NULL, "cannot write to standard output: %s", strerror(errno)));
}

/* Spins briefly before blocking: a host often sends its next line at once, and waking a core takes
 * as long as a short proof. */
static size_t read_bytes(char *bytes, size_t size, void *context) {
    int *status = context;
    if (has_answered) os_linger_for_input(LINGER_MICROSECONDS);
    has_answered = false;
    ptrdiff_t count = os_read_input(bytes, size);
    if (count >= 0) return (size_t)count;
    *status = command_failure(NULL, "cannot read standard input: %s", strerror(errno));
    return 0;
}

int ugi_main(void) {
    if (os_is_terminal(stdin))
        fputs("Speaking UGI: `help` lists the commands. For a game, `quit` and run `zertz play`.\n",
              stderr);
    int status = STATUS_OK;
    if (ugi_serve(read_bytes, write_line, &status)) return status;
    /* On both streams, since few hosts show an engine's standard error. */
    static const char REASON[] = "cannot start the engine: out of memory or threads";
    printf("info string error: %s\n", REASON);
    return command_failure(NULL, "%s", REASON);
}
