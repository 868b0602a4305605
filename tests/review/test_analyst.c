/* The analyst between its caller's thread and the engine's: progress, and cancelling. */
#include "review/analyse.h"
#include "tests/review/games.h"

typedef struct {
    int calls, cancel_at;
    double last;
} Watcher;

static bool watch(double done, void *context) {
    Watcher *watcher = context;
    ck_assert(done >= watcher->last && done <= 1);
    watcher->last = done;
    return ++watcher->calls != watcher->cancel_at;
}

static bool reviews(AnalystSettings settings, Watcher *watcher) {
    Problem problem;
    settings.on_progress = watch;
    settings.context = watcher;
    Analyst *analyst = analyst_new(&settings, &problem);
    Record *record = record_of(NULL, "Wd1,a1 Gd2,a4 xd1Gd3");
    Review *review = review_record(analyst, record);
    bool finished = review != NULL;
    review_free(review);
    record_free(record);
    analyst_free(analyst);
    return finished;
}

START_TEST(progress_rises_to_the_end) {
    Watcher watcher = {0};
    ck_assert(reviews((AnalystSettings){.nodes = 1000, .threads = 2}, &watcher));
    ck_assert(watcher.calls > 3 && watcher.last == 1);
}
END_TEST

/* The first call comes before the first search, and the second during it. */
START_TEST(cancelling_ends_a_search_of_hours) {
    Watcher watcher = {.cancel_at = 2};
    ck_assert(!reviews((AnalystSettings){.movetime = 1e8}, &watcher));
    ck_assert_int_eq(watcher.calls, 2);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("review/analyst");
    TCase *tests = tcase_create("analyst");
    tcase_add_test(tests, progress_rises_to_the_end);
    tcase_add_test(tests, cancelling_ends_a_search_of_hours);
    suite_add_tcase(suite, tests);
    return suite;
}
