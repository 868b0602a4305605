/* `zertz library report`, on games whose findings are proofs, so that no score can change them. */
#include <stdio.h>

#include "tests/cli/play_home.h"
#include "tests/runner.h"

#define REPORT "zertz library report --nodes 2000 --threads 2 "
#define ANN REPORT "--player ann "
/* Whoever is to move wins by removing b2, which cuts off the white marble. */
#define WIN_IN_ONE "W2o/1oooo/2oooo/1oooooo/1oooooo/2ooooo/3oooo 0/5/7 3/0/0 2/3/3 1"

static void write_game(FILE *file, const char *first, const char *second, const char *date,
                       const char *moves) {
    fprintf(file, "[Board \"37\"][Player1 \"%s\"][Player2 \"%s\"][Date \"%s\"]\n%s\n\n", first,
            second, date, moves);
}

static void set_up(void) {
    home_enter();
    FILE *file = fopen("games.zen", "w");
    ck_assert_ptr_nonnull(file);
    write_game(file, "Ann", "<b>Bob</b>", "2024.01.05", "[FEN \"" WIN_IN_ONE "\"] Bd4,g4 0-1");
    write_game(file, "Ann", "<b>Bob</b>", "2024.02.05", "[FEN \"" WIN_IN_ONE "\"] Bd4,b2 1-0");
    /* One opening in three orientations, and one that the table refutes. */
    write_game(file, "Cy", "Di", "2023.01.01", "Wd4,a1 0-1");
    write_game(file, "Cy", "Di", "2023.01.02", "Wd4,g4 0-1");
    write_game(file, "Cy", "Di", "2023.01.03", "Wd4,d7 0-1");
    write_game(file, "Cy", "Di", "2023.01.04", "Gd4,f5 1-0");
    ck_assert_int_eq(fclose(file), 0);
    shell_check(&(ShellCase){"zertz library import games.zen", 0, "Added 6 games *"});
}

static const ShellCase CASES[] = {
    {REPORT, 2, "*say whose games*"},
    {REPORT "--player an", 1, "*no player 'an', but it has Ann\n"},
    {ANN "--board 61", 1, "*no game fits\n"},
    {ANN "--to pdf", 2, "*--to takes text or html, not 'pdf'\n*"},
    {ANN "--out no/folder", 1, "*cannot write no/folder*"},
    {ANN, 0,
     "Ann\n2 games: 1 won, 0 drawn, 1 lost. In the 2 reviewed: *, 1 proven win missed and 1 "
     "allowed.*"
     "Look for wins that cut off a group (isolation): 1 of the 1 missed.*"
     "\n  2024.01.05      1     0% *\n  2024.02.05      1   100%      100%         0       0 *"
     "\n  37         2    50% *\n  isolation       1        1\n*"
     "Win in 1 turn: game 1 against <b>Bob</b>, 2024.01.05, ply 1\n    " WIN_IN_ONE "\n"},
    {ANN "--puzzles p.tsv >/dev/null; grep -c ^g1p1.*isolation.*Ann.yes p.tsv; "
         "zertz suite p.tsv --nodes 2000 >/dev/null && zertz convert p.tsv --to moves | wc -l",
     0, "1\n1\n"},
    {ANN "--since 2024-02 --puzzles p.tsv; ls", 0, "*1 game: *p.tsv was not written\ngames.zen\n"},
    {ANN "--out r.html; cat r.html", 0,
     "<!doctype html>*<svg class=\"trend\"*<svg class=\"board\"*against "
     "&#60;b&#62;Bob*</footer>\n"},
    {REPORT "--player '<b>bob</b>' --to html | grep -c '<b>Bob'", 1, "0\n"},
    {REPORT "--player cy", 0,
     "*Study Wd4,d7 on 37 rings, as the first player: it scores 0% in 3 games.*"
     "\n  Wd4,d7      37  first      3     0%       -\n  Gd4,f5      37  first      1   100%    "
     "loss\n*"},
};

START_TEST(behaves_as_documented) { shell_check(&CASES[_i]); }
END_TEST

/* A run that reviews nothing leaves the file as it was. */
START_TEST(reviews_are_kept_until_more_effort_is_asked) {
#define CHANGES(command) "cp $db old; " command " >/dev/null; cmp -s $db old; echo $?; "
    shell_check(&(ShellCase){"db=.local/share/zertz/library.db; " CHANGES(ANN "--limit 1")
                                 CHANGES(ANN) CHANGES(ANN) CHANGES(REPORT "--player '<b>Bob</b>'")
                                     CHANGES(ANN "--nodes 1000") CHANGES(ANN "--nodes 3000") ANN,
                             0, "1\n1\n0\n0\n0\n1\n*1 proven win missed*"});
}
END_TEST

/* More threads show that the reviews have begun, and these would take hours. */
START_TEST(an_interruption_reports_what_is_kept) {
    shell_check(&(ShellCase){
        REPORT "--player cy --limit 1 >/dev/null; "
               "\"$ZERTZ_PROGRAM\" library report --player cy --movetime 3600000 --out r.txt & "
               "until [ $(ls /proc/$!/task | wc -l) -gt 2 ]; do sleep 0.05; done; "
               "kill $!; wait $!; echo $?; cat r.txt",
        0, "*interrupted: *\n1\nCy\n4 games: * In the 1 reviewed: *"});
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("library/report");
    TCase *tests = tcase_create("report");
    tcase_add_checked_fixture(tests, set_up, home_leave);
    tcase_add_loop_test(tests, behaves_as_documented, 0, COUNT(CASES));
    tcase_add_test(tests, reviews_are_kept_until_more_effort_is_asked);
    tcase_add_test(tests, an_interruption_reports_what_is_kept);
    suite_add_tcase(suite, tests);
    return suite;
}
