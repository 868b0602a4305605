/* The --out file: resuming it, sharding it, and reporting on it. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/problem.h"
#include "tests/bench/harness.h"

#define MATCH "match " MOCKS UNFILTERED "--board 37,48,61 --each stderr=log "
#define RESUME MATCH "--out games.zen --resume "

static void expect_games_once(const char *path, int games) {
    ck_assert_int_eq(count_in(path, "[MatchFormat \"1\"]\n"), games);
    for (int game = 1; game <= games; game++) {
        char tag[32];
        snprintf(tag, sizeof tag, "[Game \"%d\"]", game);
        ck_assert_int_eq(count_in(path, tag), 1);
    }
}

static char *report_on(const char *files) {
    expect_zertz(0, "match --report %s", files);
    return read_file("out");
}

static pid_t start_and_stall_in_game_4(void) {
    setenv("MOCK_STALL_GAME", "4", 1);
    pid_t runner = start_zertz(RESUME "--games 12");
    unsetenv("MOCK_STALL_GAME");
    while (!count_in("log", "stalled")) usleep(2000);
    return runner;
}

START_TEST(resume_loses_no_game_and_repeats_none) {
    pid_t runner = start_and_stall_in_game_4();
    kill(runner, _i ? SIGKILL : SIGINT);
    finish_zertz(runner);
    if (!_i) expect_in("err", "interrupted: add --resume");
    if (!_i) expect_in("out", "all 3 ");
    expect_games_once("games.zen", 3);
    const char *before = read_file("games.zen");

    expect_zertz(0, RESUME "--games 12 --concurrency 2");
    expect_in("out", "Played 9 games");
    expect_games_once("games.zen", 12);
    ck_assert(!strncmp(read_file("games.zen"), before, strlen(before)));
    expect_zertz(0, MATCH "--games 12 --out unbroken.zen");
    const char *unbroken = report_on("unbroken.zen");
    ck_assert_str_eq(report_on("games.zen"), unbroken);
}
END_TEST

START_TEST(a_file_in_zertz_format_1_goes_on_in_the_present_format) {
    static const char *const SPELLINGS[][2] = {{"[ZertzFormat \"2\"]\n", ""}, {"\\x22", "\\\""}};
    const char *match =
        "match --engine 'name=a\"b' --engine name=c --each cmd=./mock nodes=1 " UNFILTERED
        "--out games.zen --resume";
    expect_zertz(0, "%s --games 2", match);
    char *text = read_file("games.zen");
    for (int i = 0; i < COUNT(SPELLINGS); i++) {
        const char *now = SPELLINGS[i][0], *then = SPELLINGS[i][1];
        ck_assert_ptr_nonnull(strstr(text, now));
        for (char *at; (at = strstr(text, now));) {
            memmove(at + strlen(then), at + strlen(now), strlen(at + strlen(now)) + 1);
            for (const char *c = then; *c; c++) *at++ = *c;
        }
    }
    write_file("games.zen", text);
    expect_zertz(0, "%s --games 4", match);
    expect_games_once("games.zen", 4);
    ck_assert_int_eq(count_in("games.zen", "[ZertzFormat \"2\"]"), 2);
    expect_zertz(0, "match --report games.zen");
    expect_in("out", "all 4 ");
}
END_TEST

START_TEST(two_runners_cannot_share_a_file) {
    pid_t runner = start_and_stall_in_game_4();
    expect_zertz(1, RESUME "--games 12");
    expect_in("err", "another process is writing to games.zen");
    kill(runner, SIGKILL);
    finish_zertz(runner);
}
END_TEST

/* Where the second game is cut: just after this text, or before the file's last bytes. */
static const struct {
    const char *after;
    size_t short_by;
    bool is_whole;
} CUTS[] = {{"[", 0, false},           {"[MatchFormat \"1", 0, false},
            {"\"1\"]", 0, false},      {"[ZIP \"oo", 0, false},
            {"\"none\"]\n", 0, false}, {"{bo", 0, false},
            {"s} ", 0, false},         {NULL, 3, false},
            {NULL, 2, true},           {NULL, 1, true}};
enum { CUTS_AFTER_TEXT = 7 };

START_TEST(a_torn_last_game_is_played_again) {
    expect_zertz(0, RESUME "--games 2");
    const char *text = read_file("games.zen"), *second = strstr(text + 1, "[MatchFormat");
    const char *end = text + strlen(text) - CUTS[_i].short_by;
    if (CUTS[_i].after) end = strstr(second, CUTS[_i].after) + strlen(CUTS[_i].after);
    write_bytes("games.zen", text, (size_t)(end - text));

    report_on("games.zen");
    expect_in("out", CUTS[_i].is_whole ? "all 2 " : "all 1 ");
    ck_assert_int_eq(count_in("err", "unfinished game"), !CUTS[_i].is_whole);
    expect_zertz(0, RESUME "--games 4");
    expect_games_once("games.zen", 4);
    ck_assert_int_eq(count_in("games.zen", "\n\n[MatchFormat"), 3);
    report_on("games.zen");
    expect_in("out", "all 4 ");
}
END_TEST

START_TEST(a_stump_before_another_game_is_never_cut) {
    expect_zertz(0, RESUME "--games 2");
    const char *text = read_file("games.zen"), *second = strstr(text + 1, "[MatchFormat");
    const char *end = strstr(text, CUTS[_i].after) + strlen(CUTS[_i].after);
    char *joined = formatted("%.*s%s", (int)(end - text), text, second);
    write_file("games.zen", joined);
    expect_zertz(1, RESUME "--games 4");
    ck_assert_str_eq(read_file("games.zen"), joined);
    free(joined);
}
END_TEST

START_TEST(a_stump_is_cut_off_under_any_line_ends) {
    expect_zertz(0, RESUME "--games 2");
    const char *text = read_file("games.zen"), *end = text + strlen(text) - 9;
    FILE *file = allocated(fopen("games.zen", "w"));
    for (; text < end; text++) fputs(*text != '\n' ? (char[]){*text, 0} : _i ? "\r\n" : "\r", file);
    fclose(file);
    const char *before = read_file("games.zen");
    expect_zertz(0, RESUME "--games 2");
    expect_in("out", "Played 1 game");
    size_t first_game = (size_t)(strstr(before + 1, "[MatchFormat") - before) - (_i ? 2 : 1);
    ck_assert_mem_eq(read_file("games.zen"), before, first_game);
    report_on("games.zen");
    expect_in("out", "all 2 ");
}
END_TEST

START_TEST(convert_reads_the_file) {
    write_file("book", WIN_IN_ONE "\n" START_37 " 0/0/0 0/0/0 0/0/0 1\n");
    expect_zertz(0, "match " MOCKS "--openings book --games 4 --out games.zen");
    expect_zertz(0, "convert games.zen --to moves");
    ck_assert_int_eq(count_in("out", "xa1Wa3\n"), 2);
    ck_assert_int_eq(count_in("out", "- -\n"), 2);
    const char *report = report_on("games.zen");
    expect_zertz(0, "convert games.zen --out copy.zen");
    ck_assert_str_eq(report_on("copy.zen"), report);
}
END_TEST

START_TEST(half_a_pair_takes_its_opening_from_the_file) {
    expect_zertz(0, RESUME "--games 2");
    char *text = read_file("games.zen"), *opening = strstr(text, "[Opening ");
    *strstr(text + 1, "[MatchFormat") = '\0';
    static const char OTHER[] = "[Opening \"37 Wd4,a1\"]";
    memset(opening, ' ', strcspn(opening, "\n"));
    memcpy(opening, OTHER, sizeof OTHER - 1);
    write_file("games.zen", text);
    expect_zertz(0, RESUME "--games 2");
    ck_assert_int_eq(count_in("games.zen", OTHER), 2);
    expect_in("games.zen", "1. Wd4-a1 {book} 1... ");
}
END_TEST

static const struct {
    const char *arguments, *error;
} REFUSALS[] = {
    {MATCH "--out games.zen", "games.zen exists"},
    {RESUME "--nodes 2", "MatchEngine1 is 'cmd=./mock nodes=1', not 'cmd=./mock nodes=2'"},
    {RESUME "--each option.Hash=2", "MatchEngine1"},
    {RESUME "--engine name=c", "MatchEngines is '2', not '3'"},
    {RESUME "--seed 2", "seed=2"},
    {RESUME "--board 37", "board=37 "},
    {RESUME "--variant basic", "variant=blitz"},
    {RESUME "--sprt 0 5", "MatchSprt"},
    {RESUME "--shard 1/2", "of shard 1/1, not 1/2"},
    {"match --report games.zen games.zen", "game 1 is there twice"},
};

START_TEST(a_refusal_leaves_the_file_alone) {
    expect_zertz(0, RESUME "--games 2");
    const char *before = read_file("games.zen");
    expect_zertz(1, "%s", REFUSALS[_i].arguments);
    expect_in("err", REFUSALS[_i].error);
    ck_assert_str_eq(read_file("games.zen"), before);
}
END_TEST

static const struct {
    const char *text, *error;
} FOREIGN[] = {
    {"my notes", "games.zen:1: this is not a game that zertz match wrote"},
    {"\n[ZIP \"" WIN_IN_ONE "\"]\n\n1. Ba1xa3", "games.zen:2: this is not a game"},
    {"[MatchFormat \"2\"]\n[Game \"1\"]\n", "format 2"},
    {"[MatchFormat \"1\"]\n[ZIP \"o\n[Game \"1\"]\n", "games.zen:2: a tag is written"},
    {"[MatchFormat \"1\"]\n\n1. W[MatchFormat \"1\"]\n\n*\n", "has no result"},
    {"[MatchFormat \"1\"]\n\n*\n", "MatchEngines"},
};

START_TEST(other_files_are_never_cut) {
    write_file("games.zen", FOREIGN[_i].text);
    expect_zertz(1, RESUME);
    expect_in("err", FOREIGN[_i].error);
    ck_assert_str_eq(read_file("games.zen"), FOREIGN[_i].text);
    expect_zertz(1, "match --report games.zen");
    expect_in("err", FOREIGN[_i].error);
}
END_TEST

START_TEST(shards_add_up_to_the_match) {
    expect_zertz(0, MATCH "--engine name=c --games 10 --out whole.zen");
    for (int shard = 1; shard <= 4; shard++)
        expect_zertz(0, MATCH "--engine name=c --games 10 --shard %d/4 --out part%d.zen", shard,
                     shard);
    ck_assert_int_eq(count_in("part4.zen", "[Game "), 6);
    const char *whole = report_on("whole.zen");
    ck_assert_str_eq(report_on("part3.zen part1.zen part4.zen part2.zen"), whole);
    expect_in("out", "b vs c");

    expect_zertz(0, MATCH "--engine name=c --games 10 --shard 2/4 --seed 5 --out other.zen");
    expect_zertz(1, "match --report part1.zen other.zen");
    expect_in("err", "other settings");
}
END_TEST

START_TEST(a_file_saved_on_windows_resumes) {
    expect_zertz(0, RESUME "--games 2");
    const char *text = read_file("games.zen");
    FILE *file = fopen("games.zen", "w");
    ck_assert_ptr_nonnull(file);
    fputs("\xEF\xBB\xBF", file);
    for (; *text; text++) fprintf(file, "%s%c", *text == '\n' ? "\r" : "", *text);
    fclose(file);
    expect_zertz(0, RESUME "--games 4");
    expect_in("out", "Played 2 games");
    report_on("games.zen");
    expect_in("out", "all 4 ");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("results");
    TCase *threads = scratch_case(suite, "threads"),
          *tests = serial(scratch_case(suite, "results"));
    tcase_add_loop_test(threads, resume_loses_no_game_and_repeats_none, 0, 2);
    tcase_add_test(tests, a_file_in_zertz_format_1_goes_on_in_the_present_format);
    tcase_add_test(tests, two_runners_cannot_share_a_file);
    tcase_add_loop_test(tests, a_torn_last_game_is_played_again, 0, COUNT(CUTS));
    tcase_add_loop_test(tests, a_stump_before_another_game_is_never_cut, 0, CUTS_AFTER_TEXT);
    tcase_add_loop_test(tests, a_stump_is_cut_off_under_any_line_ends, 0, 2);
    tcase_add_test(tests, convert_reads_the_file);
    tcase_add_test(tests, half_a_pair_takes_its_opening_from_the_file);
    tcase_add_loop_test(tests, a_refusal_leaves_the_file_alone, 0, COUNT(REFUSALS));
    tcase_add_loop_test(tests, other_files_are_never_cut, 0, COUNT(FOREIGN));
    tcase_add_test(tests, shards_add_up_to_the_match);
    tcase_add_test(tests, a_file_saved_on_windows_resumes);
    return suite;
}
