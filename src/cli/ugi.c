/* `zertz` with no arguments: the UGI adapter on standard input and output. */
#include "protocol/ugi.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/args.h"
#include "cli/commands.h"
#include "os/os.h"

enum { LINGER_MICROSECONDS = 300 };

static _Thread_local bool has_answered;

static void write_line(const char *line, void *context) {
    (void)context;
    has_answered = true;
    if (puts(line) >= 0 && fflush(stdout) == 0) return;
    /* Nobody hears the answers any more, and another thread may be blocked in read(). */
    _exit(command_failure(NULL, "cannot write to standard output: %s", strerror(errno)));
}

/* A host that has had its answer tends to send the next line at once, and a core that falls asleep
 * meanwhile takes as long to wake as a short proof does. */
static void linger(void) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    int64_t end = os_microseconds() + LINGER_MICROSECONDS;
    while (poll(&input, 1, 0) == 0 && os_microseconds() < end) sched_yield();
}

static size_t read_bytes(char *bytes, size_t size, void *context) {
    int *status = context;
    if (has_answered) linger();
    has_answered = false;
    ssize_t count;
    while ((count = read(STDIN_FILENO, bytes, size)) < 0 && errno == EINTR) continue;
    if (count >= 0) return (size_t)count;
    *status = command_failure(NULL, "cannot read standard input: %s", strerror(errno));
    return 0;
}

int ugi_main(void) {
    signal(SIGPIPE, SIG_IGN);
    if (isatty(STDIN_FILENO))
        fputs("Speaking UGI: `help` lists the commands. For a game, `quit` and run `zertz play`.\n",
              stderr);
    int status = STATUS_OK;
    if (ugi_serve(read_bytes, write_line, &status)) return status;
    /* On both streams, since few hosts show an engine's standard error. */
    static const char REASON[] = "cannot start the engine: out of memory or threads";
    printf("info string error: %s\n", REASON);
    return command_failure(NULL, "%s", REASON);
}
