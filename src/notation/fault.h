/* Why some text was refused, as one line that is safe to print. */
#ifndef NOTATION_FAULT_H
#define NOTATION_FAULT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char text[320];
} Fault;

/* Both return false, so that a caller can return the result. */
bool fault_set(Fault *fault, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Puts "`what` 'text': " before the reason that is there. The text is shortened, and any byte
 * that is not printable ASCII is spelled as \xNN. */
bool fault_blame(Fault *fault, const char *what, const char *text, size_t length);

#endif
