/* The request to end early, from Ctrl-C or from the program itself. Every wait heeds it. A second
 * signal ends the program at once. */
#ifndef BASE_INTERRUPT_H
#define BASE_INTERRUPT_H

#include <stdbool.h>

/* Turns the first SIGINT or SIGTERM into a request. */
void interrupt_catch(void);
/* The same for SIGINT alone, which then also makes a waiting read fail with EINTR. */
void interrupt_catch_at_prompt(void);
void interrupt_request(void);
bool interrupt_requested(void);
/* Dies of SIGINT if there was a request, so that a script that runs the program stops too. */
void interrupt_pass_on(void);

/* From now on, a signal that ends the program removes this file first. One at a time. */
void interrupt_guard_file(const char *path);
void interrupt_release_file(const char *path);

#endif
