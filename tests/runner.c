#include "tests/runner.h"

#include <stdlib.h>

int main(void) {
    /* Timeouts only catch hangs, so they allow for sanitizers on a busy machine. */
    setenv("CK_DEFAULT_TIMEOUT", "120", 0);
    setenv("ZERTZ_PROGRAM", ZERTZ_PROGRAM, 0);
    setenv("ZERTZ_SOURCE_ROOT", ZERTZ_SOURCE_ROOT, 0);
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    int run = srunner_ntests_run(runner);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
