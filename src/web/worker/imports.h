/* What imports.js provides. */
#ifndef WEB_WORKER_IMPORTS_H
#define WEB_WORKER_IMPORTS_H

#include <stdbool.h>
#include <stddef.h>

bool page_gives_threads(void);
/* A value of the call's query string for the caller to free, or NULL. */
char *page_parameter(const char *name);
bool page_is_waiting(void);
/* The answer: its status, and then its body in pieces. */
void page_begin(int status);
void page_write(const char *bytes, size_t size);

#endif
