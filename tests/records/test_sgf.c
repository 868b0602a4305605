/* Boardspace's SGF, in each form that its files take. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tests/records/compare.h"
#include "tests/records/transcript.h"

#define HEAD "(;GM[22]SU[Zertz]P0[id \"Ann\"]P1[id \"Ann Lee\"]"
#define ONE ";P0[RtoB 2 0 D 1];P0[R- A 1]"
#define TWO ";P1[RtoB 2 1 D 4];P1[R- G 1]"
#define THREE ";P0[RtoB 2 2 D 2];P0[R- G 4]"
#define FOUR ";P1[BtoB D 1 D 3];P1[BtoB D 3 D 5]"
#define FIVE ";P0[RtoB 2 0 B 2];P0[R- A 4]"
#define GOOD HEAD ONE TWO THREE FOUR FIVE ")\n"

/* Each is the moves of GAME. */
static const char *const STEPS[] = {
    ONE TWO THREE FOUR FIVE,
    ";P0[0 Start P0]" ONE ";P0[3 Done ]TM[1]" TWO ";P1[Done]" THREE ";P0[Done]" FOUR
    ";P1[Done]" FIVE,
    ";p0[ 1 rtob 2 0 d 1 ] ;\nP0 [2 r- a 1];P0[DONE];P0[done]" TWO THREE FOUR FIVE,
    ";P0[R- A 1];P0[RtoB 2 0 D 1]" TWO THREE FOUR FIVE,
    ";P0[R- A 2];P0[R+ A 2]" ONE TWO THREE FOUR FIVE,
    ";P0[RtoB 2 0 C 3];P0[BtoB C 3 D 2];P0[R- A 1];P0[BtoB D 2 D 1]" TWO THREE FOUR FIVE,
    ";P0[RtoB 2 2 C 3];P0[BtoR C 3 2];P0[RtoR 2 1 2]" ONE ";P1[RtoR 2 0 2]" TWO THREE FOUR FIVE,
    ";P0[RtoB 2 2 A 1];P0[R- D 1];P0[Reset]" ONE TWO THREE FOUR FIVE,
    ";P0[RtoB 2 0 D 1];P0[R- A 2];P0[undo];P0[R- A 1]" TWO THREE FOUR FIVE,
    ";P0[Pick 2 0];P0[RtoB 2 0 D 1];P0[Pickb D 1];P0[Pop];P0[R- A 1];P0[Reset]" TWO THREE FOUR FIVE,
    ONE TWO THREE ";P1[BtoB D 2 D 2];P1[BtoB D 1 D 3];P1[BtoB D 3 D 1]" FOUR FIVE,
    ONE TWO THREE FOUR ";P1[BtoB D 5 D 3];P1[BtoB D 3 D 5]" FIVE,
    ONE TWO THREE FOUR ";P1[Undo];P1[BtoB D 3 D 5]" FIVE,
    ONE TWO THREE FOUR ";P1[Reset]" FOUR FIVE ";P1[RtoB 2 0 F 2];P1[R- F 1];P1[Reset]",
    ONE ";P1[Resign];P1[Resign]" TWO ";P0[Resign]" THREE ";P1[OfferDraw];P-1[Chat]" FOUR FIVE,
    ONE TWO ";P-1[Edit];P0[R- A 2];P0[R+ A 2];P-1[Start P0]" THREE FOUR FIVE ";P0[Edit];P0[R- A 2]",
    ";P0[Edit];P0[SetBoard Zertz+24];P0[SetBoard Zertz];P0[Start P0]" ONE TWO THREE FOUR FIVE,
};

START_TEST(changes_of_mind_leave_no_trace) {
    char *text = formatted(HEAD "%s;P0[time 0:01:00 ])", STEPS[_i]);
    expect_case(&(ReadCase){text, "37 " GAME});
    free(text);
}
END_TEST

#define EMPTY_POOL "ZT[ZIP ooo/oooo/oooo 0/0/0 1/1/0 0/0/0 1]"

static const ReadCase CASES[] = {
    {"From a mail:\n" GOOD "and\n" GOOD, "37 " GAME "\n37 " GAME},
    {"(;SU[zertz+11 0 2];P0[RtoB 2 0 H 1];P0[R- A 5])", "48 Wh1,a5"},
    {"(;SU[Zertz+24];P0[RtoB 2 0 E 9];P0[R- I 5])", "61 We9,i5"},
    {HEAD EMPTY_POOL ";P0[RtoB 0 0 A 1];P0[R- C 4];P0[Done];P1[Done])", "37 Wa1,c4 -"},
    {HEAD EMPTY_POOL ";P0[RtoB 0 0 A 1];P0[R- C 4];P0[Done];P0[RtoB 0 1 C 1];P0[R- C 3])",
     "37 Wa1,c4 - Gc1,c3"},
    {HEAD ONE ";P1[RtoB 2 1 D 4])", "warning: in:1: ply 2 is unfinished*\n37 Wd1,a1"},
    {HEAD ONE TWO THREE ";P1[BtoB D 1 D 3])", "warning: *ply 4 is unfinished*\n37 * Bd2,g4"},

    /* Results. */
    {HEAD "RE[Game won by Ann]" ONE ")", "37 Wd1,a1 1-0"},
    {HEAD "RE[Игру выиграл(а) Ann Lee.]" ONE ")", "37 Wd1,a1 0-1"},
    {HEAD "RE[Annie a gagn\xE9]" ONE ")", "37 Wd1,a1"},
    {HEAD "RE[The game is a draw]" ONE ")", "37 Wd1,a1 1/2-1/2"},
    {HEAD ONE ";P1[RtoB 2 1 D 4];P1[Resign];P1[Done])", "37 Wd1,a1 1-0"},
    {HEAD ONE ";P1[WinOnTime])", "37 Wd1,a1 0-1"},
    {HEAD ONE ";P0[OfferDraw];P1[AcceptDraw])", "37 Wd1,a1 1/2-1/2"},

    /* Comments and variations. */
    {HEAD "C[a \\] \\\\ b\\\nc];C[];C[one]P0[RtoB 2 0 D 1];P0[R- A 1]C[two]TE[2];C[three]" TWO ")",
     "37 {a ] \\ bc} Wd1,a1!! {one\ntwo\nthree} Gd4,g1"},
    {HEAD ONE "(" TWO THREE ")(;P1[RtoB 2 2 D 5];P1[R- G 1];P0[Resign]))",
     "37 Wd1,a1 Gd4,g1 ( Bd5,g1 ) Bd2,g4"},
    {HEAD ";P0[RtoB 2 0 D 1](;P0[R- A 1]" TWO ")(;P0[R- A 2]))", "37 Wd1,a1 ( Wd1,a2 ) Gd4,g1"},
    {HEAD "(;P0[Resign])(" ONE "))", "37 Wd1,a1"},
    {HEAD ONE "(;P1[Resign])(" TWO "))", "37 Wd1,a1 ( Wd1,a1 Gd4,g1 ) 1-0"},

    /* Faults. */
    {HEAD ONE TWO THREE "\n;P1[RtoB 2 0 B 2]\n;P1[R- A 4];P1[Done])\n" GOOD,
     "fault: in:2: ply 4: illegal move 'Wb2,a4': jumping is compulsory*\n37 " GAME},
    {HEAD ONE ";P1[RtoB 2 1 D 1])", "fault: in:1: ply 2: *d1 is taken*"},
    {HEAD ";P0[RtoB 2 0 D 1]" TWO ")", "fault: in:1: ply 1: *a free ring must be removed*"},
    {HEAD ";P0[R- A 1];P0[Done])", "fault: in:1: ply 1: the removal of a1: *"},
    {HEAD ONE ";P0[RtoB 2 0 D 5])", "fault: in:1: ply 1: a second marble, on d5: *"},
    {HEAD ONE ";P0[R- A 2])", "fault: in:1: ply 1: a second ring, a2: *"},
    {HEAD ONE ";P0[Done]" THREE ")", "fault: in:1: ply 2: P0 moves, but it is the turn of P1"},
    {HEAD ";P0[RtoB 0 0 D 1];P0[R- A 1];P0[Done])", "fault: *only once the pool is empty"},
    {HEAD ONE ";P0[Edit];P0[R- A 2];P0[Start P1]" TWO ")", "fault: *ply 2: *was edited*"},
    {HEAD ";P0[Edit];P0[BtoB A 1 A 2])", "fault: in:1: in the set-up, a1 is not a marble"},
    {HEAD ";P0[RtoB 2 3 D 1])", "fault: in:1: ply 1: bad step 'RtoB 2 3 D 1'*"},
    {HEAD ";P0[Fly])", "fault: in:1: ply 1: unknown step 'Fly'"},
    {"(;GM[22]\nSU[Zertz+xx];P0[R- Q 12])" GOOD,
     "fault: in:2: the board 'Zertz+xx' *beyond 61 rings\n37 " GAME},
    {"(;GM[1];B[dd])", "fault: in:1: GM[[]1] is another game*"},
    {HEAD ONE, "fault: in:1: the game from line 1 has no closing )"},
    {HEAD ";P0[RtoB 2\n" GOOD, "fault: in:2: the game from line 1 has no closing )\n37 " GAME},
};

START_TEST(games_are_read) { expect_case(&CASES[_i]); }
END_TEST

static void expect_start(const char *text, const char *zip) {
    char start[ZERTZ_POSITION_SIZE];
    Record *record = read_one(text);
    zertz_game_position(record->start, start);
    ck_assert_str_eq(start, zip);
    ck_assert_int_eq(record_last(record)->ply, 1);
    record_free(record);
}

START_TEST(a_handicap_and_a_free_set_up_become_the_start) {
    expect_start(
        "(;SU[Zertz+H];P0[RtoR 2 0 1];P0[RtoR 2 2 1];P0[Done];P1[RtoB 2 0 H 1];P1[R- A 1])",
        "ooooo/oooooo/ooooooo/oooooooo/1ooooooo/2oooooo/3ooooo/4oooo 5/8/9 0/0/0 1/0/1 2");
    expect_start(HEAD ";P0[Edit];P0[R- G 1];P0[R- B 2];P0[RtoB 2 1 A 2];P0[BtoB A 2 G 4]"
                      ";P0[RtoB 2 2 A 2];P0[BtoR A 2 0];P0[Start P0];P0[Swap]" ONE ")",
                 "oooo/o1ooo/oooooo/ooooooo/1oooooo/2ooooo/4ooG 6/7/9 0/0/1 0/0/0 1");
}
END_TEST

START_TEST(whoever_starts_is_the_first_player_and_keeps_the_seat) {
    Record *record = read_one(HEAD "P1[ranking 1600];P0[Start P1]" TWO ";P0[Resign])");
    ck_assert_int_eq(zertz_game_turn(record->start), ZERTZ_PLAYER1);
    ck_assert_str_eq(tags_get(&record->tags, "Player1"), "Ann Lee");
    ck_assert_str_eq(tags_get(&record->tags, "Rating1"), "1600");
    ck_assert_int_eq(record->result, ZERTZ_PLAYER1_WINS);
    char *text = written(record, FORMAT_SGF);
    ck_assert_str_eq(text, "(;\nGM[22]VV[2]CA[UTF-8]\nSU[Zertz]\nRE[Game won by Ann Lee]\n"
                           "P0[id \"Ann\"]\nP1[id \"Ann Lee\"]\nP1[ranking 1600]\n; P0[Start P1]\n"
                           "; P1[RtoB 2 1 D 4]\n; P1[R- G 1]\n; P1[Done]\n"
                           "; P0[Resign]\n; P0[Done]\n)\n");
    free(text);
    record_free(record);
}
END_TEST

/* Boardspace would pass over Zertz's own properties. */
START_TEST(a_set_up_is_written_as_steps_too) {
    static const char ZIP[] = "oWoo/o1ooo/oooooo/ooooooo/1oooooo/2ooooo/4ooG 4/7/9 0/0/1 1/0/0 2";
    char *zen = formatted("[ZIP \"%s\"] Bd4-a1 *", ZIP);
    Record *record = read_one(zen);
    char *text = written(record, FORMAT_SGF);
    for (char *own; (own = strstr(text, "ZT["));) *own = 'X';
    expect_start(text, ZIP);
    free(text);
    free(zen);
    record_free(record);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("sgf");
    TCase *tests = tcase_create("sgf");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, changes_of_mind_leave_no_trace, 0, COUNT(STEPS));
    tcase_add_loop_test(tests, games_are_read, 0, COUNT(CASES));
    tcase_add_test(tests, a_handicap_and_a_free_set_up_become_the_start);
    tcase_add_test(tests, whoever_starts_is_the_first_player_and_keeps_the_seat);
    tcase_add_test(tests, a_set_up_is_written_as_steps_too);
    suite_add_tcase(suite, tests);
    return suite;
}
