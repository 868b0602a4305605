/* Keeps the fuzz targets working, by giving each one its seeds. scripts/fuzz does the fuzzing. */
#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/problem.h"
#include "tests/fuzz/targets.h"
#include "tests/runner.h"

static const struct {
    FuzzTarget *target;
    const char *seeds;
} TARGETS[] = {{fuzz_sgf, "records/fixtures/*.sgf"},     {fuzz_zen, "records/fixtures/*.zen"},
               {fuzz_json, "records/fixtures/*.json"},   {fuzz_list, "records/fixtures/*.txt"},
               {fuzz_archive, "records/fixtures/*.zip"}, {fuzz_ugi, "fuzz/seeds/*.ugi"}};

enum { MAX_SEED = 8192, CUTS = 8 };

START_TEST(seeds_pass_whole_and_cut_short) {
    ck_assert_int_eq(chdir(allocated(getenv("ZERTZ_SOURCE_ROOT"))) | chdir("tests"), 0);
    glob_t paths;
    ck_assert_int_eq(glob(TARGETS[_i].seeds, 0, NULL, &paths), 0);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        uint8_t seed[MAX_SEED];
        FILE *file = allocated(fopen(paths.gl_pathv[i], "r"));
        size_t size = fread(seed, 1, sizeof seed, file);
        fclose(file);
        ck_assert_uint_gt(size, 0);
        for (size_t cut = 1; cut <= CUTS; cut++) TARGETS[_i].target(seed, size * cut / CUTS);
    }
    globfree(&paths);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("fuzz seeds");
    TCase *tests = tcase_create("seeds");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, seeds_pass_whole_and_cut_short, 0, COUNT(TARGETS));
    suite_add_tcase(suite, tests);
    return suite;
}
