/* Runs the real program as a user would, in a scratch folder that holds ./mock. */
#ifndef TESTS_BENCH_HARNESS_H
#define TESTS_BENCH_HARNESS_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/text.h"
#include "tests/runner.h"

/* Two well-behaved mocks, on openings that no search has chosen. */
#define MOCKS "--engine name=a --engine name=b --each cmd=./mock --nodes 1 "
#define UNFILTERED "--opening-nodes 0 "
#define START_37 "oooo/ooooo/oooooo/ooooooo/1oooooo/2ooooo/3oooo"
/* Whatever the mover does, the jump from a1 is forced, and wins. */
#define WIN_IN_ONE "BWoo/ooooo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 2/8/9 3/0/0 0/0/0 1"

/* A test case whose tests each run in a scratch folder. */
TCase *scratch_case(Suite *suite, const char *name);

/* `arguments` go through a shell. The program's output goes to the files "out" and "err". */
pid_t start_zertz(const char *arguments);
/* The exit status, or 128 and the signal. */
int finish_zertz(pid_t pid);
void expect_zertz(int status, const char *format, ...) PRINTF_LIKE(2, 3);

/* Empty if there is no such file. The text lasts until the test ends. */
char *read_file(const char *path);
void write_bytes(const char *path, const char *bytes, size_t size);
void write_file(const char *path, const char *text);

int count_in(const char *path, const char *text);
/* Runs of white space count as one space. */
void expect_in(const char *path, const char *text);

#endif
