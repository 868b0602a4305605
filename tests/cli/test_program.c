/* The program as a process: its flags, exit status, streams and memory. */
#include <sys/resource.h>

#include "tests/cli/shell.h"
#include "tests/runner.h"

static const ShellCase CASES[] = {
    {"zertz --help", 0, "Usage: zertz *play *"},
    {"zertz --version", 0, "zertz [0-9]*.*.*\n"},
    {"zertz dance", 2, "zertz: unknown command 'dance'\nTry `zertz --help`.\n"},
    {"zertz --dance", 2, "zertz: unknown option '--dance'\n*"},
    {"zertz '\033c'", 2, "zertz: unknown command '\\x1bc'\n*"},
    {"zertz --help >/dev/full", 1, "zertz: cannot write to standard output: No space*"},
    {"zertz", 0, ""},
    {"zertz bench --depth 1", 0, "*\n[1-9]* nodes [1-9]* nps\n"},
    {"for i in 1 2; do zertz bench --depth 2 | sed -n 's/ nodes .* nps//p'; done | uniq | wc -l", 0,
     "1\n"},
    {"printf 'isready\\nquit\\nisready\\n' | zertz", 0, "readyok\n"},
    {"printf 'go depth 2' | zertz 2>/dev/null", 0,
     "info depth 1 *info depth 2 *\nbestmove ???,??\n"},
    {"echo go infinite | zertz", 0, "*bestmove ???,??\n"},
    {"echo isready | zertz >/dev/full", 1, "zertz: cannot write to standard output: *\n"},
    {"(yes isready 2>/dev/null | zertz | head -n 1)", 0, "readyok\nzertz: cannot write *\n"},
    {"zertz </", 1, "zertz: cannot read standard input: *\n"},
    /* The input stays open until the answer has come, so an unflushed line would hang. */
    {"f=$(mktemp); { echo isready; until [ -s $f ]; do sleep 0.1; done; } | zertz >$f; cat $f; rm "
     "$f",
     0, "readyok\n"},
};

START_TEST(behaves_as_documented) { shell_check(&CASES[_i]); }
END_TEST

START_TEST(keeps_within_hash_and_32_mebibytes) {
    shell_check(&(ShellCase){
        "printf 'setoption name %s\\n' 'Hash value 48' 'Threads value 4' 'Board value 61' | "
        "{ cat; echo go nodes 1000000; echo uginewgame; } | zertz",
        0, "*bestmove *"});
    struct rusage usage;
    ck_assert_int_eq(getrusage(RUSAGE_CHILDREN, &usage), 0);
    ck_assert_int_le(usage.ru_maxrss / 1024, 48 + 32);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("cli/program");
    TCase *tests = tcase_create("program");
    tcase_add_loop_test(tests, behaves_as_documented, 0, COUNT(CASES));
    /* A sanitizer's own memory would count. */
    if (!SANITIZED) tcase_add_test(tests, keeps_within_hash_and_32_mebibytes);
    suite_add_tcase(suite, tests);
    return suite;
}
