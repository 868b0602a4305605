/* The request to end early, from Ctrl-C or from the program itself. Every wait heeds it. */
#ifndef BENCH_HOST_HALT_H
#define BENCH_HOST_HALT_H

#include <stdbool.h>

/* Turns the first SIGINT or SIGTERM into a request. */
void halt_catch_signals(void);
void halt_request(void);
bool halt_requested(void);

#endif
