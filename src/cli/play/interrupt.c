#include "cli/play/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>

static atomic_bool came;

static void on_interrupt(int number) {
    (void)number;
    came = true;
}

void interrupt_catch(void) {
    struct sigaction old, action = {.sa_handler = on_interrupt, .sa_flags = SA_RESETHAND};
    if (sigaction(SIGINT, NULL, &old) == 0 && old.sa_handler != SIG_IGN)
        sigaction(SIGINT, &action, NULL);
}

bool interrupt_came(void) { return came; }

void interrupt_pass_on(void) {
    if (!came) return;
    fflush(stdout);
    signal(SIGINT, SIG_DFL);
    raise(SIGINT);
}
