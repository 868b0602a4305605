/* A change to the search changes its signature, and then this number with it. */
#include "bench/signature.h"
#include "tests/samples.h"
#include <stdlib.h>

enum { SIGNATURE = 2929303 };

START_TEST(the_signature_is_the_same_on_either_kernel) {
    if (_i) setenv("ZERTZ_KERNELS", "portable", 1);
    ZertzEngine *engine = zertz_engine_new();
    ck_assert_int_eq(signature_search(engine, SIGNATURE_DEPTH), SIGNATURE);
    zertz_engine_free(engine);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "signature");
    tcase_add_loop_test(tests, the_signature_is_the_same_on_either_kernel, 0, SANITIZED ? 1 : 2);
    return suite;
}
