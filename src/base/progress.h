/* A line of live progress on standard error, shown only on a terminal. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include "base/text.h"

/* Replaces the last line. Give it none of the users' text: it is cut by bytes. */
void progress_show(const char *format, ...) PRINTF_LIKE(1, 2);
void progress_clear(void);

typedef struct {
    char text[48];
} ProgressBar;
/* Such as "[####      ] 40%", for a share from 0 to 1. */
ProgressBar progress_bar(double done);

#endif
