/* The UGI adapter: bytes in, lines out. It touches no stream itself. README.md has the protocol. */
#ifndef PROTOCOL_UGI_H
#define PROTOCOL_UGI_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Ugi Ugi;

enum { UGI_MAX_LINE = 1 << 20 };

/* Takes one line, without its end. Calls come from other threads, one at a time. */
typedef void UgiOutput(const char *line, void *context);

/* NULL if memory or a thread cannot be had. */
Ugi *ugi_open(UgiOutput *output, void *context);

/* Takes input, cut anywhere, and does not wait for its answers. False once it has seen `quit`. */
bool ugi_feed(Ugi *ugi, const char *bytes, size_t count);

/* Ends the input, waits for the last answer and frees the adapter. */
void ugi_close(Ugi *ugi);

#endif
