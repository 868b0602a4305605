/* Each test file is a program of its own: it defines test_suite(), and runner.c has main(). */
#ifndef TESTS_RUNNER_H
#define TESTS_RUNNER_H

#include <check.h>

Suite *test_suite(void);

/* Marks a case in which no two threads work at once, so that TSan's slow run can leave it out. */
static inline TCase *serial(TCase *tests) {
    tcase_set_tags(tests, "serial");
    return tests;
}

/* The length of an array, as tcase_add_loop_test() wants it. */
#define COUNT(array) ((int)(sizeof(array) / sizeof(array)[0]))

#endif
