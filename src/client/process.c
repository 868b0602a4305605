#include "client/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/memory.h"

enum { BUFFER_SIZE = 64 * 1024, HALT_CHECK_MS = 50 };
enum { READ_END, WRITE_END };

struct Process {
    pid_t guard, child; /* the guard leads the process group of both */
    int lifeline, to_child, from_child;
    size_t start, end; /* the unread part of `buffer` */
    bool skipping;     /* inside a line that did not fit */
    char buffer[BUFFER_SIZE];
};

/* The lifeline closes when the host dies, even of SIGKILL. PR_SET_PDEATHSIG would reach only the
 * child, and miss an engine behind a wrapper script. */
static _Noreturn void stand_guard(int lifeline) {
    if (setpgid(0, 0) != 0) _exit(EXIT_FAILURE);
    prctl(PR_SET_NAME, "engine-guard"); /* so that `killall -9 zertz` leaves it to its job */
    dup2(lifeline, STDIN_FILENO);
    closefrom(STDIN_FILENO + 1);
    char byte;
    while (read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR) continue;
    kill(0, SIGKILL);
    _exit(EXIT_FAILURE);
}

/* These three return 0 or an error number. */
static int start_guard(Process *process) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return errno;
    process->lifeline = ends[WRITE_END];
    process->guard = fork();
    if (process->guard == 0) stand_guard(ends[READ_END]);
    /* Both sides make the group, since either may run first. */
    int error = process->guard < 0 || setpgid(process->guard, process->guard) != 0 ? errno : 0;
    close(ends[READ_END]);
    return error;
}

static int spawn(Process *process, const Launch *launch, int input, int output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO,
                                     launch->error_file ? launch->error_file : "/dev/null",
                                     O_WRONLY | O_CREAT | O_APPEND, 0666);
    if (launch->directory) posix_spawn_file_actions_addchdir_np(&files, launch->directory);

    sigset_t signals;
    sigfillset(&signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setpgroup(&attributes, process->guard);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    pid_t child;
    int error =
        posix_spawnp(&child, launch->program, &files, &attributes, launch->arguments, environ);
    if (!error) process->child = child;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

static int start_child(Process *process, const Launch *launch) {
    int input[2], output[2];
    if (pipe2(input, O_CLOEXEC) != 0) return errno;
    process->to_child = input[WRITE_END];
    fcntl(process->to_child, F_SETFL, O_NONBLOCK);
    int error = pipe2(output, O_CLOEXEC) != 0 ? errno : 0;
    if (!error) {
        process->from_child = output[READ_END];
        error = spawn(process, launch, input[READ_END], output[WRITE_END]);
        close(output[WRITE_END]);
    }
    close(input[READ_END]);
    return error;
}

Process *process_start(const Launch *launch, Problem *problem) {
    Process *process = allocated(calloc(1, sizeof *process));
    process->lifeline = process->to_child = process->from_child = -1;
    int error = start_guard(process);
    if (!error) error = start_child(process, launch);
    /* The whole group, so that threads which the child has started already are included. */
    if (!error && launch->in_background) setpriority(PRIO_PGRP, (id_t)process->guard, 15);
    if (!error) return process;
    process_end(process, 0);
    problem_set(problem, "cannot run '%s'", launch->program);
    if (launch->directory) problem_set(problem, "%s in '%s'", problem->text, launch->directory);
    if (launch->error_file)
        problem_set(problem, "%s with stderr '%s'", problem->text, launch->error_file);
    problem_set(problem, "%s: %s", problem->text, strerror(error));
    return NULL;
}

static IoStatus await(int descriptor, short event, Microseconds deadline) {
    struct pollfd watch = {.fd = descriptor, .events = event};
    while (!interrupt_requested()) {
        /* Checked before the poll, so that a flood of output cannot outlast the deadline. */
        Microseconds left = deadline - os_microseconds();
        if (left <= 0) return IO_TIMEOUT;
        int64_t ms = left / MILLISECOND + 1;
        if (poll(&watch, 1, ms < HALT_CHECK_MS ? (int)ms : HALT_CHECK_MS) > 0) return IO_OK;
    }
    return IO_HALTED;
}

IoStatus process_write(Process *process, const char *text, Microseconds deadline) {
    for (size_t left = strlen(text); left;) {
        ssize_t written = write(process->to_child, text, left);
        if (written >= 0) {
            text += written;
            left -= (size_t)written;
            continue;
        }
        if (errno != EAGAIN && errno != EINTR) return IO_CLOSED;
        IoStatus status = await(process->to_child, POLLOUT, deadline);
        if (status != IO_OK) return status;
    }
    return IO_OK;
}

static char *take_line(Process *process) {
    for (;;) {
        char *line = process->buffer + process->start;
        char *newline = memchr(line, '\n', process->end - process->start);
        if (!newline) return NULL;
        *newline = '\0';
        process->start = (size_t)(newline + 1 - process->buffer);
        if (!process->skipping) return line;
        process->skipping = false;
    }
}

static IoStatus refill(Process *process, Microseconds deadline) {
    process->end -= process->start;
    memmove(process->buffer, process->buffer + process->start, process->end);
    process->start = 0;
    if (process->end == BUFFER_SIZE) {
        process->end = 0;
        process->skipping = true;
    }
    IoStatus status = await(process->from_child, POLLIN, deadline);
    if (status != IO_OK) return status;
    ssize_t count =
        read(process->from_child, process->buffer + process->end, BUFFER_SIZE - process->end);
    if (count <= 0) return IO_CLOSED;
    process->end += (size_t)count;
    return IO_OK;
}

IoStatus process_read_line(Process *process, Microseconds deadline, char **line) {
    while (!(*line = take_line(process))) {
        IoStatus status = refill(process, deadline);
        if (status != IO_OK) return status;
    }
    return IO_OK;
}

bool process_ends_by(const Process *process, Microseconds deadline) {
    for (;; poll(NULL, 0, 1)) {
        siginfo_t ending = {0};
        waitid(P_PID, (id_t)process->child, &ending, WEXITED | WNOHANG | WNOWAIT);
        if (ending.si_pid) return true;
        if (os_microseconds() >= deadline || interrupt_requested()) return false;
    }
}

static int kill_and_reap(pid_t pid) {
    int status = 0;
    kill(pid, SIGKILL);
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR) continue;
    return status;
}

int process_end(Process *process, Microseconds deadline) {
    if (process->to_child >= 0) close(process->to_child);
    char *line;
    while (process->child && process_read_line(process, deadline, &line) == IO_OK) continue;
    int status = process->child ? kill_and_reap(process->child) : 0;
    if (process->guard > 0) {
        kill(-process->guard, SIGKILL);
        kill_and_reap(process->guard);
    }
    if (process->from_child >= 0) close(process->from_child);
    if (process->lifeline >= 0) close(process->lifeline);
    free(process);
    return status;
}
