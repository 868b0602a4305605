/* The history's index of repetitions, against counting them. */
#include <stdlib.h>

#include "rules/history.h"
#include "tests/runner.h"

static bool stands_a_third_time(const History *history) {
    int times = 0;
    for (int i = 0; i < history->count; i++)
        times += history->turns[i].position.key == history_now(history)->key;
    return times >= 3;
}

START_TEST(repetitions_survive_growth_undoing_and_copying) {
    unsigned seed = (unsigned)_i;
    History history = {0}, copy = {0};
    Turn turn = {.position = position_start(BOARD_37, STANDARD)};
    int draws = 0;
    for (int step = 0; step < 2000; step++) {
        turn.position.key = (uint64_t)(rand_r(&seed) % 300) * 64; /* many share a bucket */
        ck_assert(history_push(&history, &turn));
        if (history.count > 5 && rand_r(&seed) % 5 == 0)
            history_truncate(&history, history.count - rand_r(&seed) % 5);
        bool is_drawn = stands_a_third_time(&history);
        draws += is_drawn;
        ck_assert_int_eq(history_outcome(&history), is_drawn ? DRAWN_BY_REPETITION : ONGOING);
        if (step % 50) continue;
        ck_assert(history_copy(&copy, &history));
        ck_assert_int_eq(history_outcome(&copy), history_outcome(&history));
    }
    ck_assert_int_gt(draws, 100);
    history_free(&history);
    history_free(&copy);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("history");
    TCase *tests = tcase_create("history");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, repetitions_survive_growth_undoing_and_copying, 0, 3);
    suite_add_tcase(suite, tests);
    return suite;
}
