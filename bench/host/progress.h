/* A line of live progress on standard error, shown only on a terminal. */
#ifndef BENCH_HOST_PROGRESS_H
#define BENCH_HOST_PROGRESS_H

#include "cli/text.h"

/* Replaces the last line. Give it none of the users' text: it is cut by bytes. */
void progress_show(const char *format, ...) PRINTF_LIKE(1, 2);
void progress_clear(void);

#endif
