/* A child that is spoken to in lines, with a deadline on every wait. Neither it nor its own
 * children outlive this program, however this program ends. */
#ifndef CLIENT_PROCESS_H
#define CLIENT_PROCESS_H

#include <stdint.h>

#include "base/problem.h"
#include "os/os.h"

typedef int64_t Microseconds; /* deadlines are read on os_microseconds() */
enum { MILLISECOND = 1000, SECOND = 1000000 };

typedef struct Process Process;

typedef struct {
    const char *program; /* looked up in PATH unless it has a slash */
    char *const *arguments;
    const char *directory;  /* NULL for this program's */
    const char *error_file; /* standard error is appended to it; NULL discards it */
    bool in_background;     /* other programs get the CPU first */
} Launch;

typedef enum { IO_OK, IO_CLOSED, IO_TIMEOUT, IO_HALTED } IoStatus;

Process *process_start(const Launch *launch, Problem *problem);
IoStatus process_write(Process *process, const char *text, Microseconds deadline);
/* The line lasts until the next read. One that is longer than 64 KiB is skipped. */
IoStatus process_read_line(Process *process, Microseconds deadline, char **line);
/* Waits for the child to end by itself, and leaves its status to process_end(). */
bool process_ends_by(const Process *process, Microseconds deadline);
/* Lets the child exit until the deadline, kills what remains, and frees `process`. Returns the
 * child's status, as waitpid() gives it. */
int process_end(Process *process, Microseconds deadline);

#endif
