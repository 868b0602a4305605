#include "web/browser.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

/* In a session of its own, so that Ctrl-C here does not close the browser. */
static pid_t spawn_detached(const char *program, const char *argument) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        posix_spawn_file_actions_addopen(&files, descriptor, "/dev/null", O_RDWR, 0);
    sigset_t every_signal;
    sigfillset(&every_signal);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setsigdefault(&attributes, &every_signal);
    char *arguments[] = {(char *)program, (char *)argument, NULL};
    pid_t child;
    int error = posix_spawnp(&child, program, &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error ? 0 : child;
}

Browser browser_open(const char *address) {
    pid_t opener = spawn_detached("xdg-open", address);
    if (!opener) opener = spawn_detached("sensible-browser", address);
    return (Browser){.opener = opener, .failed = !opener};
}

bool browser_has_failed(Browser *browser) {
    int status;
    if (browser->opener && waitpid(browser->opener, &status, WNOHANG) > 0)
        *browser = (Browser){.failed = status != 0};
    bool failed = browser->failed;
    browser->failed = false;
    return failed;
}
