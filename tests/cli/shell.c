#include "tests/cli/shell.h"

#include <check.h>
#include <fnmatch.h>
#include <stdio.h>
#include <sys/wait.h>

const char *shell_check(const ShellCase *test) {
    static char output[1 << 18];
    char script[1024];
    snprintf(script, sizeof script,
             "zertz() { \"$ZERTZ_PROGRAM\" \"$@\"; }; exec 2>&1 </dev/null; %s", test->command);
    FILE *pipe = popen(script, "r");
    ck_assert_ptr_nonnull(pipe);
    output[fread(output, 1, sizeof output - 1, pipe)] = '\0';
    int status = pclose(pipe);
    ck_assert_msg(fnmatch(test->output, output, FNM_NOESCAPE) == 0, "`%s` printed:\n%.3000s",
                  test->command, output);
    ck_assert_msg(WIFEXITED(status) && WEXITSTATUS(status) == test->status, "`%s` ended with %#x",
                  test->command, status);
    return output;
}
