/* Runs the built program as a user would, from a shell in which `zertz` names it. */
#ifndef TESTS_CLI_SHELL_H
#define TESTS_CLI_SHELL_H

typedef struct {
    const char *command;
    int status;
    const char *output; /* a shell pattern for standard output and error together */
} ShellCase;

/* Fails the test unless all is as the case says. Returns the output, until the next call. */
const char *shell_check(const ShellCase *test);

#endif
