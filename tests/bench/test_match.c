/* zertz match with engines that behave: flags, openings, records and reports. */
#include <stdlib.h>
#include <string.h>

#include "bench/match/book.h"
#include "tests/bench/harness.h"
#include "zertz/engine.h"

static const struct {
    const char *arguments, *error;
} WRONG_CALLS[] = {
    {"--engine cmd=./mock --nodes 1", "--engine twice"},
    {"--engine name=a --engine name=b", "'a' has no limit"},
    {"--engine ./mock", "such as cmd=./mock"},
    {MOCKS "--engine name=a", "two engines are named 'a'"},
    {MOCKS "--engine colour=red", "unknown engine key 'colour'"},
    {MOCKS "--engine name=\"$(printf 'a\\033')\"", "not 'a\\x1b'"},
    {MOCKS "--each 'option.Hash=1\nquit'", "line end"},
    {MOCKS "--each option.board=48", "is a rule"},
    {MOCKS "--tc 2+x", "not '2+x'"},
    {MOCKS "--tc 1 --movetime 5", "both tc and movetime"},
    {MOCKS "--movetime 0", "positive number of milliseconds"},
    {MOCKS "--games 3", "even"},
    {MOCKS "--board 37,50", "not '37,50'"},
    {MOCKS "--variant quick", "quick"},
    {MOCKS "--shard 3/2", "not '3/2'"},
    {MOCKS "--sprt 10 0", "the lower first"},
    {MOCKS "--sprt 0 500", "model=logistic"},
    {MOCKS "--sprt 0 5 alpha=1", "alpha="},
    {MOCKS "--sprt 0 5 --engine name=c", "two engines"},
    {MOCKS "--resume", "--out"},
    {MOCKS "--openings book --seed 3", "do not go with --openings"},
    {MOCKS "stray", "unexpected 'stray'"},
    {"--report", "needs a file"},
    {"--report x --games 2", "takes only"},
};

START_TEST(a_wrong_call_names_its_cause) {
    expect_zertz(2, "match %s", WRONG_CALLS[_i].arguments);
    expect_in("err", WRONG_CALLS[_i].error);
}
END_TEST

START_TEST(each_engine_gets_its_own_limits_and_options) {
    setenv("MOCK_ECHO", "1", 1);
    expect_zertz(0, "match --games 2 --board 48 --variant basic --tc 2/1:40+0.5 " UNFILTERED
                    "--each cmd=./mock option.Hash=2 --engine stderr=a option.hash=3 "
                    "--engine stderr=b movetime=2500.5 depth=3 'option.My Style=very bold'");
    expect_in("a", "ugi setoption name hash value 3 isready setoption name Board value 48 "
                   "setoption name Variant value blitz uginewgame isready position startpos moves");
    expect_in("a", "isready go p1time 100000 p2time 100000 p1inc 500 p2inc 500 movestogo 2 ");
    expect_in("a", "movestogo 1 ");
    expect_in("b", "setoption name My Style value very bold setoption name Hash value 2");
    expect_in("b", "isready go movetime 2500.5 depth 3 ");
    expect_in("err", "mock#2 does not offer option.My Style");
    ck_assert_int_eq(count_in("err", "warning"), 1);
}
END_TEST

START_TEST(a_record_is_zen) {
    write_file("book", WIN_IN_ONE);
    expect_zertz(0, "match --games 2 --openings book --out games.zen --nodes 1 --each cmd=./mock "
                    "--engine 'name=\"È\\' 'arg=info depth 7 score cp -35' "
                    "--engine name=b 'arg=info depth 2 score mate 1'");
    expect_in("games.zen", "[ZIP \"" WIN_IN_ONE "\"] [Player1 \"\\x22È\\\"] [Player2 \"b\"]");
    expect_in("games.zen", "1. Ba1xa3+w {-0.35/7 ");
    expect_in("games.zen", "1. Ba1xa3+w {+M1/2 ");
    ck_assert_int_eq(count_in("games.zen", "s} 1-0\n"), 2);
    expect_zertz(0, "match --report games.zen");
    expect_in("out", "\"È\\ vs b");
    expect_in("out", "all 2 1 0 1 50.0% +0.0");
}
END_TEST

/* Column a is gone, and so is b1, but they still count. */
START_TEST(zen_names_cells_as_zertz_app_does) {
    write_file("book", "/1BWoo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 2/8/9 0/0/0 3/0/0 2");
    expect_zertz(0, "match " MOCKS "--games 2 --openings book --out games.zen");
    expect_in("games.zen", "1... Bb2xb4+w {");
    expect_in("games.zen", "s} 0-1");
}
END_TEST

START_TEST(a_draw_is_half_a_point) {
    write_file("book", START_37 " 0/0/0 0/0/0 0/0/0 1");
    expect_zertz(0, "match " MOCKS "--games 2 --openings book --out games.zen");
    expect_in("games.zen", "s} *");
    expect_zertz(0, "match --report games.zen");
    expect_in("out", "all 2 0 2 0 50.0%");
    expect_in("out", "0 0 1 0 0");
}
END_TEST

START_TEST(an_openings_file_takes_every_form) {
    write_file("book", "\xEF\xBB\xBF# A comment\r\n\r\n1. wd4-d1\r\n61\tBe5,a1  # mine\r\n"
                       "\"" START_37 " 5/7/9 0/0/0 0/0/0 2 Gd4,a1\"");
    expect_zertz(0, "match " MOCKS "--games 10 --board 37,48 --openings book --out games.zen");
    ck_assert_int_eq(count_in("games.zen", "[Opening \"37 Wd4,d1\"]"), 4);
    ck_assert_int_eq(count_in("games.zen", "[Opening \"48 Wd4,d1\"]"), 2);
    ck_assert_int_eq(count_in("games.zen", "[Opening \"61 Be5,a1\"]"), 2);
    ck_assert_int_eq(count_in("games.zen", "[Variant \"blitz\"]"), 2);
    ck_assert_int_eq(count_in("games.zen", "[Termination \"normal\"]"), 10);
    expect_in("err", "openings repeat after 8 games");
}
END_TEST

static const struct {
    const char *text, *error;
} BAD_BOOKS[] = {
    {"Wd4,a1\nWd4,d5\n", "book:2: on 37 rings: "},
    {"50 Wd4,a1", "book:1: "},
    {WIN_IN_ONE " xa1Wa3", "book:1: that game is over"},
    {"# nothing\n", "book has no openings"},
};

START_TEST(a_bad_opening_is_named) {
    write_file("book", BAD_BOOKS[_i].text);
    expect_zertz(1, "match " MOCKS "--openings book");
    expect_in("err", BAD_BOOKS[_i].error);
}
END_TEST

static void note_unfair(const ZertzInfo *info, void *context) {
    *(bool *)context =
        zertz_info_get(info, ZERTZ_INFO_MATE) || llabs(zertz_info_get(info, ZERTZ_INFO_CP)) > 100;
}

static int count_unfair(int64_t filter_nodes, int64_t nodes) {
    Book book;
    Problem problem;
    ck_assert(match_book_open(
        &book, &(BookOptions){.board_count = 1, .plies = 4, .nodes = filter_nodes}, &problem));
    ZertzLimits *limits = zertz_limits_new();
    zertz_limits_set(limits, ZERTZ_LIMIT_NODES, (double)nodes);
    int count = 0;
    for (int round = 0; round < 10; round++) {
        ZertzGame *game = match_book_opening(&book, round, &problem);
        ck_assert_int_eq(zertz_game_length(game), 4);
        ZertzEngine *engine = zertz_engine_new();
        bool unfair = false;
        ck_assert(zertz_engine_set(engine, ZERTZ_OPTION_HASH, 1));
        ck_assert(zertz_engine_start(engine, game, limits, note_unfair, NULL, &unfair));
        zertz_engine_wait(engine);
        count += unfair;
        zertz_engine_free(engine);
        zertz_game_free(game);
    }
    zertz_limits_free(limits);
    match_book_free(&book);
    return count;
}

/* A round may find no fair opening in all its tries, and then takes the fairest. */
START_TEST(the_search_rejects_unfair_openings) {
    ck_assert_int_gt(count_unfair(0, 500), 5);
    ck_assert_int_le(count_unfair(500, 500), 2);
}
END_TEST

START_TEST(the_sprt_ends_the_match_for_good) {
    static const char MATCH[] =
        "match --engine name=a --engine name=b arg=illegal --each cmd=./mock "
        "--nodes 1 --sprt -50 50 model=logistic --out games.zen --resume " UNFILTERED;
    expect_zertz(0, "%s --concurrency 2", MATCH);
    /* A sweep is worth ln(10) * 50 / 400 = 0.288, so the 11th passes ln(19). */
    expect_in("out", "3.17 0 0 0 0 11");
    expect_in("out", "LLR 3.17 (-2.94, 2.94), H1 accepted");
    const char *before = read_file("games.zen");
    expect_zertz(0, "%s", MATCH);
    ck_assert(!strcmp(read_file("games.zen"), before));
    expect_zertz(0, "match --report games.zen --sprt 0 1");
    expect_in("out", "undecided");
}
END_TEST

START_TEST(json_has_the_results) {
    static const char MATCH[] = "match --engine name=a arg=crash --engine name=b --each cmd=./mock "
                                "--nodes 1 --games 4 --board 61,37 --sprt 0 5 --json " UNFILTERED;
#ifdef HAVE_CJSON
    expect_zertz(0, "%s", MATCH);
    expect_in("out", "{ \"format\": 1, \"games\": 4,");
    expect_in("out", "\"name\": \"a\", \"illegal_moves\": 0, \"crashes\": 4,");
    expect_in("out", "\"losses\": 4, \"pentanomial\": [2, 0, 0, 0, 0], \"elo\": null,");
    expect_in("out", "\"board\": \"61\", \"games\": 2,");
    expect_in("out", "\"verdict\": \"undecided\"");
    ck_assert_int_eq(count_in("out", "Played"), 0);
#else
    expect_zertz(1, "%s", MATCH);
    expect_in("err", "libcjson-dev");
#endif
}
END_TEST

START_TEST(the_engine_plays_itself) {
    expect_zertz(
        0, "match --engine name=a --engine name=b option.Skill=1 --each option.Hash=1 --nodes 500 "
           "--opening-nodes 500 --games 6 --board 37,48,61 --concurrency 2");
    expect_in("out", "all 6 ");
    expect_in("out", "0 0 0 0 0 a 0 0 0 0 ");
    ck_assert_int_eq(count_in("err", "illegal") + count_in("err", "warning"), 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("match");
    TCase *tests = scratch_case(suite, "match");
    tcase_add_loop_test(tests, a_wrong_call_names_its_cause, 0, COUNT(WRONG_CALLS));
    tcase_add_test(tests, each_engine_gets_its_own_limits_and_options);
    tcase_add_test(tests, a_record_is_zen);
    tcase_add_test(tests, zen_names_cells_as_zertz_app_does);
    tcase_add_test(tests, a_draw_is_half_a_point);
    tcase_add_test(tests, an_openings_file_takes_every_form);
    tcase_add_loop_test(tests, a_bad_opening_is_named, 0, COUNT(BAD_BOOKS));
    tcase_add_test(tests, the_search_rejects_unfair_openings);
    tcase_add_test(tests, the_sprt_ends_the_match_for_good);
    tcase_add_test(tests, json_has_the_results);
    tcase_add_test(tests, the_engine_plays_itself);
    return suite;
}
