#include "bench/host/halt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_bool requested;

void halt_request(void) { atomic_store(&requested, true); }

bool halt_requested(void) { return atomic_load(&requested); }

static void on_signal(int number) {
    (void)number;
    halt_request();
}

void halt_catch_signals(void) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}
