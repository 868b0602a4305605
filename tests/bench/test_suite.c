/* zertz suite. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench/suite/results.h"
#include "tests/bench/harness.h"

#define SOLVER "--engine cmd=./mock name=solver 'arg=info score mate 3' "
#define ROWS(between, end)                                                                         \
    "p1" between "37" between WIN_IN_ONE between "10" between "xa1Wa3" end "p2" between            \
    "48.0" between WIN_IN_ONE between "9" end

static const char *const FILES[] = {
    "# id\tboard\n" ROWS("\t", "\n"),
    "\xEF\xBB\xBF" ROWS("\t", "\r\n") "\t\t\r\n",
    "My suite, 1/2/2025\n\nid;board;position;turns\n" ROWS(";", "\n"),
    "\"" ROWS("\",\"", "\"\r\"") "\"",
};

static void expect_both_solved(void) {
    expect_zertz(0, "suite rows --nodes 1 --positions " SOLVER);
    expect_in("out", "p1 37 10 mate 3 ");
    expect_in("out", "p2 48 9 mate 3 ");
    expect_in("out", "all 2/2 100.0%");
    expect_in("out", "board 48 1/1");
    const char *out = read_file("out");
    ck_assert(strstr(out, "group 9") && strstr(out, "group 9") < strstr(out, "group 10"));
}

START_TEST(a_file_is_read_as_people_save_it) {
    write_file("rows", FILES[_i]);
    expect_both_solved();
}
END_TEST

START_TEST(utf16_is_read) {
    char bytes[1024] = "\xFF\xFE";
    size_t length = strlen(FILES[0]);
    for (size_t i = 0; i < length; i++) bytes[2 + 2 * i] = FILES[0][i];
    write_bytes("rows", bytes, 2 + 2 * length);
    expect_both_solved();
}
END_TEST

static const struct {
    const char *text, *error;
} BAD_FILES[] = {
    {"", "rows has no positions"},
    {"p1\t50\t" WIN_IN_ONE, "rows:1: column 2: "},
    {"p1\t37\toooo", "rows:1: column 3: "},
    {ROWS("\t", "\n") "p3", "rows:3: a row needs"},
};

START_TEST(a_bad_row_is_named) {
    write_file("rows", BAD_FILES[_i].text);
    expect_zertz(1, "suite rows --nodes 1 " SOLVER);
    expect_in("err", BAD_FILES[_i].error);
}
END_TEST

static const struct {
    const char *keys;
    int faults;
} FAILURES[] = {
    {"'arg=info score mate -3' nodes=1", 0},
    {"'arg=info score cp 900' nodes=1", 0},
    {"arg=late movetime=1", 0}, /* it announces a mate once it is told to stop */
    {"arg=crash nodes=1", 2},
};

START_TEST(only_a_win_in_time_counts) {
    write_file("rows", FILES[0]);
    expect_zertz(0, "suite rows --engine cmd=./mock %s", FAILURES[_i].keys);
    expect_in("out", "all 0/2 0.0%");
    ck_assert_int_eq(count_in("out", "Crashes and hangs: 2"), FAILURES[_i].faults / 2);
}
END_TEST

START_TEST(each_position_is_a_new_game) {
    setenv("MOCK_ECHO", "1", 1);
    write_file("rows", FILES[0]);
    expect_zertz(0, "suite " SOLVER "stderr=mate rows --movetime 9000");
    expect_in("mate", "Board value 37 setoption name Variant value standard uginewgame isready "
                      "position fen " WIN_IN_ONE " isready go mate 99 movetime 9000 stop");
    ck_assert_int_eq(count_in("mate", "uginewgame"), 2);
    expect_zertz(0, "suite " SOLVER "stderr=ordinary rows --movetime 9000 --ordinary");
    expect_in("ordinary", "isready go movetime 9000 stop");
}
END_TEST

START_TEST(sums_match_worked_values) {
    Puzzle items[] = {{.board = "37"}, {.board = "37"}, {.board = "37"}, {.board = "61"}};
    SuiteAttempt attempts[][MAX_ENGINES] = {{{1, 1000, false}, {1, 2000, false}},
                                            {{1, 32000, false}, {0, 1, true}},
                                            {{1, 2000, false}, {1, 16000, false}},
                                            {{1, 4000, false}, {0, 1, false}}};
    SuiteResults results = {
        .puzzles = &(Puzzles){.items = items}, .attempts = attempts, .count = 4};
    Summary all = suite_summarise(&results, 0, BY_BOARD, NULL);
    ck_assert_double_eq(all.median_ms, 3);
    ck_assert_double_eq_tol(all.geometric_mean_ms, 4, 1e-9);
    ck_assert_double_eq(suite_summarise(&results, 0, BY_BOARD, "37").median_ms, 2);
    ck_assert(isnan(suite_summarise(&results, 1, BY_BOARD, "61").median_ms));
    Comparison comparison = suite_compare(&results, 1);
    ck_assert_int_eq(comparison.positions, 2);
    ck_assert_double_eq_tol(comparison.ratio, 4, 1e-9);
}
END_TEST

START_TEST(this_program_is_the_default_engine) {
    write_file("rows", "p1\t37\t" WIN_IN_ONE);
    expect_zertz(0, "suite rows --movetime 60000");
    expect_in("out", "zertz solved median ms geomean ms all 1/1");
    expect_zertz(0, "suite rows --movetime 60000 --engine name=own " SOLVER);
    expect_in("out", "Time of solver / time of own: ");
    expect_in("out", "over the 1 that both solved");
}
END_TEST

START_TEST(json_has_the_results) {
    write_file("rows", FILES[0]);
#ifdef HAVE_CJSON
    expect_zertz(0, "suite rows --nodes 1 --json " SOLVER "--engine cmd=./mock");
    expect_in("out", "\"name\": \"solver\", \"positions\": 2, \"solved\": 2,");
    expect_in("out", "\"time_ratio\": null, \"solved_by_both\": 0,");
    expect_in("out", "\"id\": \"p2\", \"mate\": 3,");
#else
    expect_zertz(1, "suite rows --nodes 1 --json");
    expect_in("err", "libcjson-dev");
#endif
}
END_TEST

START_TEST(a_wrong_call_names_its_cause) {
    expect_zertz(2, "suite --movetime 1");
    expect_in("err", "give one suite file");
    expect_zertz(2, "suite rows");
    expect_in("err", "--movetime");
    expect_zertz(2, "suite rows --engine tc=1");
    expect_in("err", "no clock");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("suite");
    TCase *tests = scratch_case(suite, "suite");
    tcase_add_loop_test(tests, a_file_is_read_as_people_save_it, 0, COUNT(FILES));
    tcase_add_test(tests, utf16_is_read);
    tcase_add_loop_test(tests, a_bad_row_is_named, 0, COUNT(BAD_FILES));
    tcase_add_loop_test(tests, only_a_win_in_time_counts, 0, COUNT(FAILURES));
    tcase_add_test(tests, each_position_is_a_new_game);
    tcase_add_test(tests, sums_match_worked_values);
    tcase_add_test(tests, this_program_is_the_default_engine);
    tcase_add_test(tests, json_has_the_results);
    tcase_add_test(tests, a_wrong_call_names_its_cause);
    return suite;
}
