/* Ctrl-C, as a request to leave in good order. A second one ends the program at once. */
#ifndef CLI_PLAY_INTERRUPT_H
#define CLI_PLAY_INTERRUPT_H

#include <stdbool.h>

/* From here on, Ctrl-C makes a waiting call fail with EINTR. */
void interrupt_catch(void);
bool interrupt_came(void);
/* Dies of the signal if it came, so that a script that runs the program stops too. */
void interrupt_pass_on(void);

#endif
