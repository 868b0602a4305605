#include <stdio.h>

#include "tests/cli/shell.h"
#include "tests/runner.h"

static const ShellCase CASES[] = {
    {"play --games 3 --out a; head -n 1 a; grep -c '^$' a", 0,
     "# zertz selfplay 1 seed 1 nodes 300 shard 1/1\n3\n"},
    /* Cut off in a line, or in the heading, it ends as an unbroken run does. */
    {"play --games 4 --out a; for n in 10 $(($(wc -c <a) / 2)); do head -c $n a >b; "
     "play --games 4 --out b; cmp a b || exit; done",
     0, ""},
    {"play --games 4 --out a; for k in 1 2; do play --games 4 --shard $k/2 --out $k; done; "
     "grep -v '^#' a | sort >b; cat 1 2 | grep -v '^#' | sort | cmp - b",
     0, ""},
    {"echo notes >a; play --out a; cat a", 0, "*'a' is not from this run*\nnotes\n"},
    {"play --games 1 --out a; play --games 2 --seed 2 --out a", 1, "*is not from this run*"},
    {"flock a \"$ZERTZ_PROGRAM\" selfplay --out a", 1, "*another process is writing to a\n"},
    {"play --out no/a", 1, "*cannot write no/a: No such file or directory\n"},
    {"play --out /dev/full", 1, "*/dev/full: it is not a regular file\n"},
    {"play --out a --eval b", 1, "*cannot load 'b'*"},
    {"play --out a --shard 3/2", 2, "*--shard takes K/N*"},
    {"play", 2, "*give a file with --out*"},
    /* The trainer's reader takes whole games only, and CRLF. */
    {"play --games 3 --out a; $TUNE_EVAL rows <a >b; { sed 's/$/\\r/' a; sed -n 2p a; } | "
     "$TUNE_EVAL rows | cmp - b && test $(wc -c <b) -gt 8",
     0, ""},
    {"printf '# zertz selfplay 2 \\n' | $TUNE_EVAL rows >a", 1, "*line 1: this version*"},
    {"printf '\\n1\\tstandard\\n' | $TUNE_EVAL rows >a", 1, "*line 2: expected six fields*"},
};

START_TEST(behaves_as_documented) {
    char command[900];
    snprintf(command, sizeof command,
             "d=$(mktemp -d); trap 'rm -r $d' EXIT; cd $d; "
             "play() { zertz selfplay --nodes 300 --eval none \"$@\" >/dev/null; }; %s",
             CASES[_i].command);
    shell_check(&(ShellCase){command, CASES[_i].status, CASES[_i].output});
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("cli/selfplay");
    TCase *tests = tcase_create("selfplay");
    tcase_add_loop_test(tests, behaves_as_documented, 0, COUNT(CASES));
    suite_add_tcase(suite, tests);
    return suite;
}
