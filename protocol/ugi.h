/* The UGI adapter: bytes in, lines out. It touches no stream itself. README.md has the protocol. */
#ifndef PROTOCOL_UGI_H
#define PROTOCOL_UGI_H

#include <stdbool.h>
#include <stddef.h>

enum { UGI_MAX_LINE = 1 << 20 };

/* Waits for input, which may be cut anywhere. Returns the number of bytes, or 0 at the end. */
typedef size_t UgiInput(char *bytes, size_t size, void *context);
/* Takes one line, without its end. */
typedef void UgiOutput(const char *line, void *context);

/* Returns after `quit` or the end of the input, once the last answer is out; false if memory or a
 * thread could not be had. Each callback is called from other threads, by one at a time. */
bool ugi_serve(UgiInput *input, UgiOutput *output, void *context);

#endif
