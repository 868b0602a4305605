#include "base/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

static atomic_bool requested;
static atomic_uint caught; /* a bit for each signal whose next arrival is only a request */
static _Atomic(const char *) guarded_file;

static void die_of(int number) {
    const char *path = guarded_file;
    if (path) unlink(path);
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number) {
    if (atomic_fetch_and(&caught, ~(1U << number)) >> number & 1)
        requested = true;
    else
        die_of(number);
}

static bool is_ignored(int number) {
    struct sigaction old;
    return sigaction(number, NULL, &old) == 0 && old.sa_handler == SIG_IGN;
}

static void handle(int number, int flags) {
    sigaction(number, &(struct sigaction){.sa_handler = on_signal, .sa_flags = flags}, NULL);
}

void interrupt_catch(void) {
    caught = 1U << SIGINT | 1U << SIGTERM;
    handle(SIGINT, SA_RESTART);
    handle(SIGTERM, SA_RESTART);
}

void interrupt_catch_at_prompt(void) {
    caught = 1U << SIGINT;
    if (!is_ignored(SIGINT)) handle(SIGINT, 0);
}

void interrupt_request(void) { requested = true; }
bool interrupt_requested(void) { return requested; }

void interrupt_pass_on(void) {
    if (!requested) return;
    fflush(stdout);
    die_of(SIGINT);
}

void interrupt_guard_file(const char *path) {
    static const int FATAL[] = {SIGHUP, SIGINT, SIGTERM};
    guarded_file = path;
    for (size_t i = 0; i < sizeof FATAL / sizeof *FATAL; i++)
        if (!is_ignored(FATAL[i])) handle(FATAL[i], SA_RESTART);
}

void interrupt_release_file(const char *path) {
    atomic_compare_exchange_strong(&guarded_file, &path, NULL);
}
