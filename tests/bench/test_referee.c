/* zertz match against engines that misbehave. */
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/bench/harness.h"

#define AGAINST_GOOD "match --engine name=good nodes=1 --each cmd=./mock --games 2 --out games.zen "

/* The counts are those of the table of faults: illegal, crash, hang, flag, broken mate. */
static const struct {
    const char *keys, *counts, *termination, *detail;
} FAULTS[] = {
    {"arg=illegal nodes=1", "1 0 0 0 0 bad", "illegal move", "bad: "},
    {"arg=crash nodes=1", "0 1 0 0 0 bad", "crash", "died of signal 9"},
    {"arg=exit nodes=1", "0 1 0 0 0 bad", "crash", "exited with status 3"},
    {"arg=close nodes=1", "0 1 0 0 0 bad", "crash", "closed its output before bestmove"},
    {"arg=hang tc=0.01", "0 0 1 0 0 bad", "hang", "sent no bestmove"},
    {"arg=flood tc=0.01", "0 0 1 0 0 bad", "hang", "sent no bestmove"},
    {"arg=endless tc=0.01", "0 0 1 0 0 bad", "hang", "sent no bestmove"},
    {"arg=late tc=0.01", "0 0 0 1 0 bad", "time forfeit", "of 10.0 allowed"},
    {"arg=late movetime=5 timemargin=7", "0 0 0 1 0 bad", "time forfeit", "of 12.0 allowed"},
    {"arg=late movetime=5", "0 0 0 1 0 bad", "time forfeit", "of 1005.0 allowed"},
    {"arg=hang depth=1 timeout=1", "0 0 1 0 0 bad", "hang", "sent no bestmove"},
};

START_TEST(a_fault_loses_the_game_and_restarts_the_engine) {
    setenv("MOCK_ECHO", "1", 1);
    write_file("book", WIN_IN_ONE); /* so only the first mover is asked for a move */
    expect_zertz(
        0,
        "match --engine name=bad stderr=log %s --engine name=good nodes=1 --each cmd=./mock "
        "--games 2 --openings book --out games.zen",
        FAULTS[_i].keys);
    expect_in("out", "all 2 0 0 2 0.0%");
    expect_in("out", "0 0 0 0 0 good");
    expect_in("out", FAULTS[_i].counts);
    expect_in("games.zen", FAULTS[_i].detail);
    expect_in("err", FAULTS[_i].termination);
    ck_assert_int_eq(count_in("log", "ugi\n"), 3); /* the trial start, and one a game */
    ck_assert_int_eq(count_in("games.zen", "\033") + count_in("err", "\033"), 0);
    ck_assert_int_eq(count_in("games.zen", "{"),
                     count_in("games.zen", "} ") + count_in("games.zen", "}\n"));
    expect_zertz(0, "match --report games.zen");
    expect_in("out", FAULTS[_i].counts);
}
END_TEST

START_TEST(a_huge_line_is_skipped_in_little_memory) {
    expect_zertz(0, AGAINST_GOOD UNFILTERED "--engine name=long arg=long nodes=1");
    ck_assert_int_eq(count_in("games.zen", "[Termination \"normal\"]"), 2);
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    ck_assert_int_lt(usage.ru_maxrss, 128L * 1024); /* KiB: half of the line */
}
END_TEST

/* Both jumps are forced, and the second wins for Player 2. */
#define LOSS_IN_TWO "BGoW/ooooo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 5/7/4 0/0/0 0/0/5 1"

static const struct {
    const char *opening, *info;
    int broken_by_player1, broken_by_player2;
} CLAIMS[] = {
    {WIN_IN_ONE, "score mate 1", 0, 0},
    {LOSS_IN_TWO, "score mate 9", 1, 0},
    {LOSS_IN_TWO, "score mate -2", 0, 0},
    {LOSS_IN_TWO, "string score mate 1", 0, 0},
    {LOSS_IN_TWO, "score mate 1 upperbound", 0, 0},
    {START_37 " 6/8/10 0/0/0 0/0/0 1", "score mate 1", 1, 1}, /* the winner is late */
    {START_37 " 0/0/0 0/0/0 0/0/0 1", "score mate 9", 1, 1},  /* a draw */
};

START_TEST(mate_claims_are_held_to_account) {
    write_file("book", CLAIMS[_i].opening);
    expect_zertz(0, AGAINST_GOOD "--openings book --engine name=boaster nodes=1 'arg=info %s'",
                 CLAIMS[_i].info);
    ck_assert_int_eq(count_in("games.zen", "[BrokenMate1 "), CLAIMS[_i].broken_by_player1);
    ck_assert_int_eq(count_in("games.zen", "[BrokenMate2 "), CLAIMS[_i].broken_by_player2);
    char row[64];
    snprintf(row, sizeof row, "0 0 0 0 0 good 0 0 0 0 %d boaster",
             CLAIMS[_i].broken_by_player1 + CLAIMS[_i].broken_by_player2);
    expect_in("out", row);
}
END_TEST

START_TEST(a_search_is_stopped_at_its_mate_only_on_request) {
    write_file("book", WIN_IN_ONE);
    expect_zertz(0, AGAINST_GOOD "--openings book --engine name=bad arg=gloat nodes=1 timeout=1 %s",
                 _i ? "--stop-at-mate" : "");
    expect_in("out", _i ? "0 0 0 0 0 bad" : "0 0 1 0 0 bad");
}
END_TEST

static const struct {
    const char *keys, *error;
} SETUPS[] = {
    {"cmd=./absent", "bad: cannot run './absent': No such file"},
    {"'cmd=./mock; touch made'", "cannot run './mock; touch made'"},
    {"cmd=true", "bad: exited with status 0"},
    {"arg=mute timeout=0.1", "bad: sent no ugiok"},
    {"option.Bad=1", "bad: refused a command: no option Bad"},
};

START_TEST(an_engine_that_cannot_start_costs_no_file) {
    expect_zertz(1, AGAINST_GOOD "--engine name=bad nodes=1 %s", SETUPS[_i].keys);
    expect_in("err", SETUPS[_i].error);
    ck_assert_int_ne(access("games.zen", F_OK), 0);
}
END_TEST

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGKILL};

/* Every descendant inherits the pipe, so it ends only when the last of them has died. */
START_TEST(no_child_outlives_the_runner) {
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    setenv("MOCK_STALL_GAME", "1", 1);
    pid_t runner = start_zertz("match " MOCKS UNFILTERED "--concurrency 2 --each stderr=log");
    close(ends[1]);
    while (count_in("log", "stalled") < 2) usleep(2000);
    kill(runner, SIGNALS[_i]);
    ck_assert_int_eq(finish_zertz(runner), SIGNALS[_i] == SIGKILL ? 128 + SIGKILL : 1);
    char byte;
    ck_assert_int_eq(read(ends[0], &byte, 1), 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("referee");
    TCase *tests = scratch_case(suite, "referee");
    tcase_add_loop_test(tests, a_fault_loses_the_game_and_restarts_the_engine, 0, COUNT(FAULTS));
    tcase_add_test(tests, a_huge_line_is_skipped_in_little_memory);
    tcase_add_loop_test(tests, mate_claims_are_held_to_account, 0, COUNT(CLAIMS));
    tcase_add_loop_test(tests, a_search_is_stopped_at_its_mate_only_on_request, 0, 2);
    tcase_add_loop_test(tests, an_engine_that_cannot_start_costs_no_file, 0, COUNT(SETUPS));
    tcase_add_loop_test(tests, no_child_outlives_the_runner, 0, COUNT(SIGNALS));
    return suite;
}
