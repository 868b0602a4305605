/* Opens an address in the user's browser, which outlives this program. */
#ifndef WEB_BROWSER_H
#define WEB_BROWSER_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    pid_t opener; /* 0 once it has ended */
    bool failed;
} Browser;

Browser browser_open(const char *address);
/* Does not wait. True once, when it turns out that no browser opened. */
bool browser_has_failed(Browser *browser);

#endif
