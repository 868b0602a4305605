/* `zertz` with no arguments: the UGI adapter on standard input and output. */
#include "protocol/ugi.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/args.h"
#include "cli/commands.h"

static void write_line(const char *line, void *context) {
    (void)context;
    if (puts(line) >= 0 && fflush(stdout) == 0) return;
    /* Nobody hears the answers any more, and the main thread may be blocked in read(). */
    _exit(command_failure(NULL, "cannot write to standard output: %s", strerror(errno)));
}

static int feed_standard_input(Ugi *ugi) {
    for (;;) {
        char bytes[1 << 14];
        ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
        if (count < 0 && errno == EINTR) continue;
        if (count < 0)
            return command_failure(NULL, "cannot read standard input: %s", strerror(errno));
        if (count == 0 || !ugi_feed(ugi, bytes, (size_t)count)) return STATUS_OK;
    }
}

int ugi_main(void) {
    signal(SIGPIPE, SIG_IGN);
    if (isatty(STDIN_FILENO))
        fputs("Speaking UGI: `help` lists the commands. For a game, `quit` and run `zertz play`.\n",
              stderr);
    Ugi *ugi = ugi_open(write_line, NULL);
    if (!ugi) return command_failure(NULL, "cannot start the engine: out of memory or threads");
    int status = feed_standard_input(ugi);
    ugi_close(ugi);
    return status;
}
