#include <math.h>
#include <stdlib.h>

#include "bench/match/schedule.h"
#include "bench/match/sprt_text.h"
#include "tests/runner.h"

START_TEST(elo_matches_a_worked_value) {
    /* The mean is 0.6 and the variance 0.09, so the score is 0.6 +- 1.96 * 0.3 / 10. */
    Estimate estimate = stats_estimate(&(Pentanomial){{10, 0, 60, 0, 30}});
    ck_assert_double_eq_tol(estimate.elo, 70.437, 0.001);
    ck_assert_double_eq_tol(estimate.low, 400 * log10(0.5412 / 0.4588), 0.01);
    ck_assert_double_eq_tol(estimate.high, 400 * log10(0.6588 / 0.3412), 0.01);
    ck_assert_double_eq_tol(estimate.normalized, 81.891, 0.001);
}
END_TEST

/* The expected figures here and in LLRS are those in fastchess's test suite. */
START_TEST(elo_agrees_with_fastchess) {
    Estimate estimate = stats_estimate(&(Pentanomial){{34, 54, 63, 64, 75}});
    ck_assert_double_eq_tol(estimate.elo, 55.58, 0.01);
    ck_assert_double_eq_tol((estimate.high - estimate.low) / 2, 27.65, 0.01);
    ck_assert_double_eq_tol(estimate.normalized, 57.94, 0.01);
}
END_TEST

START_TEST(pairs_that_all_end_alike_leave_doubt) {
    /* 0.025 ^ (1 / 100) = 0.96378 */
    Estimate sweep = stats_estimate(&(Pentanomial){{0, 0, 0, 0, 100}});
    ck_assert(sweep.elo == INFINITY && sweep.high == INFINITY);
    ck_assert_double_eq_tol(sweep.low, 400 * log10(0.98189 / 0.01811), 0.05);
    Estimate level = stats_estimate(&(Pentanomial){{0, 0, 100, 0, 0}});
    ck_assert_double_eq(level.elo, 0);
    ck_assert_double_eq_tol(level.high, 12.59, 0.01);
    ck_assert_double_eq_tol(level.low, -12.59, 0.01);
    ck_assert(isnan(stats_estimate(&(Pentanomial){{0}}).elo));
}
END_TEST

START_TEST(a_better_result_never_has_a_lower_interval) {
    int64_t pairs = (int64_t[]){2, 5, 20, 500}[_i];
    double low = stats_estimate(&(Pentanomial){{0, 0, 0, 0, pairs}}).low;
    ck_assert_double_gt(low, 0);
    for (int worse = 3; worse >= 0; worse--) {
        Pentanomial one_slip = {{0, 0, 0, 0, pairs - 1}};
        one_slip.count[worse]++;
        ck_assert_double_lt(stats_estimate(&one_slip).low, low);
        low = stats_estimate(&one_slip).low;
    }
}
END_TEST

static const struct {
    const char *sprt;
    Pentanomial pairs;
    double llr;
    SprtVerdict verdict;
} LLRS[] = {
    {"0 2", {{365, 16618, 36229, 16974, 390}}, 2.25, SPRT_UNDECIDED},
    {"-1.75 0.25", {{127, 4883, 10712, 5150, 104}}, 3.01, SPRT_H1},
    {"0.5 2.5 model=logistic", {{223, 9863, 21279, 10037, 246}}, -3.07, SPRT_H0},
    {"elo0=0 elo1=2 model=logistic", {{871, 26175, 55983, 26678, 821}}, -4.98, SPRT_H0},
};

static Sprt sprt_of(const char *text) {
    Sprt sprt;
    Problem problem;
    ck_assert_msg(sprt_parse(&sprt, text, &problem), "%s", problem.text);
    return sprt;
}

START_TEST(llr_agrees_with_fastchess) {
    Sprt sprt = sprt_of(LLRS[_i].sprt);
    SprtState state = stats_sprt(&sprt, &LLRS[_i].pairs);
    ck_assert_double_eq_tol(state.llr, LLRS[_i].llr, 0.01);
    ck_assert_int_eq(state.verdict, LLRS[_i].verdict);
}
END_TEST

/* With only sweeps the pairs are coin tosses, and the ratio has a closed form. */
START_TEST(llr_of_coin_tosses) {
    Sprt sprt = sprt_of("0 50 alpha=0.01 beta=0.1 model=logistic");
    double p = 1 / (1 + pow(10, -50.0 / 400));
    SprtState state = stats_sprt(&sprt, &(Pentanomial){{40, 0, 0, 0, 60}});
    ck_assert_double_eq_tol(state.llr, 60 * log(2 * p) + 40 * log(2 - 2 * p), 0.001);
    ck_assert_double_eq_tol(state.lower, -2.2925, 0.0001);
    ck_assert_double_eq_tol(state.upper, 4.4998, 0.0001);
}
END_TEST

START_TEST(llr_is_sound_at_the_extremes) {
    Sprt sprt = sprt_of(_i ? "-100 100" : "-1000 1000 model=logistic");
    for (int64_t count = 1; count <= MAX_GAMES; count *= 10) {
        for (int score = 0; score < PAIR_SCORES; score++) {
            Pentanomial pairs = {{0}}, mirror = {{0}};
            pairs.count[score] = mirror.count[PAIR_SCORES - 1 - score] = count;
            double llr = stats_sprt(&sprt, &pairs).llr;
            ck_assert_double_eq_tol(llr, -stats_sprt(&sprt, &mirror).llr, 1e-4 * (double)count);
            ck_assert(score <= 2 || llr > 0);
        }
    }
}
END_TEST

START_TEST(a_round_seats_every_two_engines_both_ways) {
    enum { ENGINES = 5, GAMES = ENGINES * (ENGINES - 1) };
    int meetings[ENGINES][ENGINES] = {{0}};
    for (int game = GAMES; game < 2 * GAMES; game++) {
        Fixture fixture = schedule_fixture(ENGINES, game);
        ck_assert_int_eq(fixture.round, 1);
        meetings[fixture.players[0]][fixture.players[1]]++;
    }
    for (int a = 0; a < ENGINES; a++)
        for (int b = 0; b < ENGINES; b++) ck_assert_int_eq(meetings[a][b], a != b);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("statistics");
    TCase *tests = tcase_create("statistics");
    tcase_add_test(tests, elo_matches_a_worked_value);
    tcase_add_test(tests, elo_agrees_with_fastchess);
    tcase_add_test(tests, pairs_that_all_end_alike_leave_doubt);
    tcase_add_loop_test(tests, a_better_result_never_has_a_lower_interval, 0, 4);
    tcase_add_loop_test(tests, llr_agrees_with_fastchess, 0, COUNT(LLRS));
    tcase_add_test(tests, llr_of_coin_tosses);
    tcase_add_loop_test(tests, llr_is_sound_at_the_extremes, 0, 2);
    tcase_add_test(tests, a_round_seats_every_two_engines_both_ways);
    suite_add_tcase(suite, tests);
    return suite;
}
