/* A host for tests: talks to an adapter in this process. A hang ends in Check's timeout. */
#ifndef TESTS_PROTOCOL_HOST_H
#define TESTS_PROTOCOL_HOST_H

#include <stddef.h>

typedef struct Host Host;

Host *host_open(void);
void host_send_bytes(Host *host, const char *bytes, size_t count);
void host_send(Host *host, const char *text);
void host_end_input(Host *host);

/* Waits for the next line, which lasts until the host closes. NULL after the last. */
const char *host_read(Host *host);
/* Fails unless the next line fits a shell pattern, passing over `info depth` lines that do not. */
const char *host_expect(Host *host, const char *pattern);
/* Passes over any lines that do not fit. */
const char *host_await(Host *host, const char *pattern);

/* Ends the input, and fails if any line is left unread. */
void host_close(Host *host);

#endif
