/* Grades and turning points, from opinions that are made up: no engine runs here. */
#include <string.h>

#include "review/findings.h"
#include "review/words.h"
#include "tests/review/games.h"

/* No jump is ever due in the first. In the second, the third move is forced. */
#define CALM "Wa1,g1 Wg4,d7 Gd4,d1 Ba4,b5 Bf1,c1 Ge6,c6"
#define WITH_JUMP "Wd1,a1 Gd2,a4 xd1Gd3 Bg1,g4"
#define OTHER "Bb3,g2"

#define ESTIMATE(points) ((Opinion){.score = (points), .line = OTHER})
#define WIN_IN(count) ((Opinion){.proof = PROVEN_WIN, .plies = (count), .line = OTHER})
#define LOSS_IN(count) ((Opinion){.proof = PROVEN_LOSS, .plies = (count), .line = OTHER})
#define UNASKED ((Opinion){0})

static Record *record;
static Review *review;
static Stage *stages;
static Findings findings;
static bool uses_table; /* which is only for automatic isolation */

static void forget(void) {
    findings_free(&findings);
    review_free(review);
    record_free(record);
    uses_table = false;
}

/* The opinions are of each stage in turn, for its player. */
#define JUDGE(moves, result, ...) judge(moves, result, (const Opinion[8]){__VA_ARGS__})

static void judge(const char *moves, ZertzResult result, const Opinion *opinions) {
    record = record_of(NULL, moves);
    record->result = result;
    if (!uses_table) zertz_game_set_rule(record->start, ZERTZ_RULE_ISOLATION, "optional");
    review = review_new(record);
    stages = review->stages;
    for (int i = 0; i <= review->plies; i++) stages[i].found = opinions[i];
    review_grade(review);
    findings = findings_of(review);
}

START_TEST(grades_by_the_chance_given_up) {
    static const struct {
        int best, reply;
        Grade grade;
    } CASES[] = {{0, -50, GRADE_BEST},       {0, 15, GRADE_BEST},     {0, 110, GRADE_GOOD},
                 {0, 130, GRADE_INACCURACY}, {0, 260, GRADE_MISTAKE}, {0, 420, GRADE_BLUNDER},
                 {2000, -1500, GRADE_GOOD}};
    JUDGE("Wa1,g1", ZERTZ_ONGOING, ESTIMATE(CASES[_i].best), ESTIMATE(CASES[_i].reply));
    ck_assert_int_eq(stages[0].grade, CASES[_i].grade);
    ck_assert_int_eq(stage_has_alternative(&stages[0]), _i > 0);
    ck_assert(!stages[0].loses && !stages[0].missed_win && !review->has_loser);
}
END_TEST

START_TEST(a_proof_passes_back_through_forced_moves_only) {
    JUDGE(WITH_JUMP, ZERTZ_PLAYER2_WINS, ESTIMATE(10), ESTIMATE(0), UNASKED, ESTIMATE(900),
          LOSS_IN(4));
    ck_assert_int_eq(stages[2].grade, GRADE_FORCED);
    ck_assert_int_eq(stages[2].value.proof, PROVEN_LOSS);
    ck_assert_int_eq(stages[1].value.plies, 7);
    ck_assert_str_eq(stages[1].value.line, "Gd2,a4 xd1Gd3 Bg1,g4 " OTHER);
    ck_assert_int_eq(stages[0].value.proof, UNPROVEN);
    ck_assert_int_eq(review->turning_point, 0);
    ck_assert_int_eq(stages[0].grade, GRADE_BLUNDER);
    ck_assert_str_eq(findings.headline, "Player 1 was provably lost after 1. Wd1,a1.");
    ck_assert(findings.items[0].points[0].proven && !findings.items[0].points[1].proven);
    ck_assert_str_eq(findings.items[0].points[1].line, OTHER);
}
END_TEST

START_TEST(a_refuted_move_is_no_proof_and_no_advice) {
    JUDGE("Wa1,g1", ZERTZ_PLAYER2_WINS, {.score = 30, .line = "Wa1,g1"}, WIN_IN(1));
    ck_assert_int_eq(stages[0].value.proof, UNPROVEN);
    ck_assert(stages[0].loses && !stage_has_alternative(&stages[0]));
    ck_assert_str_eq(findings.items[0].points[1].line, "");
}
END_TEST

START_TEST(a_proof_passes_forward_through_any_defence) {
    JUDGE("Wa1,g1 Wg4,d7", ZERTZ_ONGOING, LOSS_IN(6), ESTIMATE(-100), ESTIMATE(100));
    ck_assert_int_eq(stages[0].grade, GRADE_LOST);
    ck_assert_int_eq(stages[1].value.proof, PROVEN_WIN);
    ck_assert_int_eq(stages[1].value.plies, 5);
    /* But not through a move of the winner's that it does not name. */
    ck_assert_int_eq(stages[2].value.proof, UNPROVEN);
    ck_assert(stages[1].missed_win && !stages[1].loses);
}
END_TEST

START_TEST(a_win_that_is_played_is_not_missed) {
    JUDGE("Wa1,g1", ZERTZ_ONGOING, {.proof = PROVEN_WIN, .plies = 3, .line = "Wa1,g1 Wg4,d7"},
          ESTIMATE(0));
    ck_assert_int_eq(stages[0].grade, GRADE_BEST);
    ck_assert_int_eq(stages[1].value.proof, PROVEN_LOSS);
    ck_assert_str_eq(stages[1].value.line, "Wg4,d7");
    ck_assert(review->lost_from_start && review->loser == ZERTZ_PLAYER2);
}
END_TEST

START_TEST(a_slower_win_is_good) {
    JUDGE("Wa1,g1", ZERTZ_ONGOING, WIN_IN(3), LOSS_IN(8));
    ck_assert_int_eq(stages[0].grade, GRADE_GOOD);
    ck_assert(!stages[0].missed_win);
    ck_assert_str_eq(words_score(&stages[0]).text, "P1 wins in 4");
    ck_assert_str_eq(words_alternative_score(&stages[0]).text, "P1 wins in 1");
}
END_TEST

/* The winner strays from the proof at the second move, leaving the loser this score. */
START_TEST(only_a_real_chance_moves_the_turning_point) {
    JUDGE(CALM, ZERTZ_PLAYER2_WINS, ESTIMATE(0), WIN_IN(9), ESTIMATE(_i ? -100 : -2000), WIN_IN(5),
          LOSS_IN(4), WIN_IN(3), LOSS_IN(2));
    ck_assert(stages[0].loses && stages[1].missed_win && stages[2].loses);
    ck_assert_int_eq(review->turning_point, _i ? 2 : 0);
    ck_assert_int_eq(review->costliest, NO_STAGE);
    ck_assert_str_eq(findings.misses, "Player 2 missed 1 forced win.");
}
END_TEST

START_TEST(names_the_mistake_before_a_late_turning_point) {
    JUDGE(CALM, ZERTZ_PLAYER2_WINS, ESTIMATE(0), ESTIMATE(500), ESTIMATE(-500), ESTIMATE(900),
          ESTIMATE(-900), WIN_IN(3), LOSS_IN(2));
    ck_assert_int_eq(review->turning_point, 4);
    ck_assert_int_eq(review->costliest, 0);
    ck_assert_int_eq(findings.items[1].kind, FINDING_COSTLIEST_MOVE);
    ck_assert(!findings.items[1].points[0].proven && !findings.items[1].points[1].proven);
}
END_TEST

START_TEST(a_resignation_proves_nothing) {
    JUDGE("Wa1,g1", ZERTZ_PLAYER2_WINS, ESTIMATE(0), ESTIMATE(EXPECTED_WIN));
    ck_assert_int_eq(review->turning_point, NO_STAGE);
    ck_assert_str_eq(words_score(&stages[0]).text, "P2 should win");
    ck_assert_str_eq(
        findings.headline,
        "No turning point was proven, but Player 1 seems to have gone wrong with 1. Wa1,g1.");
}
END_TEST

START_TEST(tells_of_a_win_that_was_resigned) {
    JUDGE("Wa1,g1", ZERTZ_PLAYER1_WINS, ESTIMATE(0), WIN_IN(3));
    ck_assert_int_eq(review->turning_point, NO_STAGE);
    ck_assert_str_eq(findings.headline, "The game ended while Player 2 had a forced win.");
    ck_assert_int_eq(findings.items[0].kind, FINDING_UNPLAYED_WIN);
}
END_TEST

START_TEST(lists_each_missed_win_once_with_the_losers_first) {
    JUDGE(CALM, ZERTZ_PLAYER2_WINS, WIN_IN(9), WIN_IN(1), WIN_IN(3), WIN_IN(5), WIN_IN(7),
          WIN_IN(3), LOSS_IN(2));
    static const int ORDER[] = {4, 2, 0, 1, 3};
    ck_assert_int_eq(findings.count, COUNT(ORDER));
    for (int i = 0; i < findings.count; i++) ck_assert_int_eq(findings.items[i].stage, ORDER[i]);
    ck_assert_int_eq(findings.items[0].kind, FINDING_TURNING_POINT);
    ck_assert(findings.items[0].points[1].proven);
    ck_assert_str_eq(findings.misses, "Player 1 missed 3 forced wins, and Player 2 missed 2.");
}
END_TEST

START_TEST(the_turning_point_is_at_least_a_mistake) {
    JUDGE("Wa1,g1", ZERTZ_PLAYER2_WINS, ESTIMATE(_i ? -550 : -2000), WIN_IN(5));
    ck_assert_int_eq(review->turning_point, 0);
    ck_assert_int_eq(stages[0].grade, GRADE_MISTAKE);
    ck_assert_int_eq(stages[0].uncertain, opinion_chance(&stages[0].value) < 0.1);
}
END_TEST

START_TEST(the_opening_table_outweighs_estimates) {
    uses_table = true;
    JUDGE("Wd4,a2", ZERTZ_PLAYER2_WINS, ESTIMATE(0), ESTIMATE(-300));
    ck_assert_int_eq(review->turning_point, 0);
    ck_assert_str_eq(words_verdict(&stages[0]).text, "blunder: loses by the opening table");
    ck_assert_str_eq(findings.items[0].points[0].text,
                     "After this move, Player 2 wins by the opening table.");
}
END_TEST

START_TEST(a_second_look_replaces_an_estimate_but_no_proof) {
    JUDGE("Wa1,g1", ZERTZ_ONGOING, ESTIMATE(0), _i ? WIN_IN(3) : ESTIMATE(1100));
    stages[0].paired = (Opinion){.score = -30, .line = "Wa1,g1 Wg4,d7"};
    review_grade(review);
    ck_assert_int_eq(stages[0].grade, _i ? GRADE_BLUNDER : GRADE_GOOD);
    ck_assert_str_eq(words_score(&stages[0]).text, _i ? "P2 wins in 2" : "-0.30");
}
END_TEST

START_TEST(what_was_not_checked_is_not_asserted) {
    JUDGE("Wa1,g1", ZERTZ_ONGOING, ESTIMATE(0), ESTIMATE(1100));
    ck_assert_str_eq(words_verdict(&stages[0]).text, "blunder");
    stages[0].hasty = stages[0].untested = true;
    review_grade(review);
    ck_assert_str_eq(words_verdict(&stages[0]).text, "inaccuracy (uncertain)");
    ck_assert(!stage_has_alternative(&stages[0]));
}
END_TEST

START_TEST(cuts_a_long_line_between_moves) {
    Opinion opinion = {.proof = PROVEN_LOSS};
    for (int i = 0; i < 1001; i++) opinion = opinion_before("Wa1,g1", &opinion);
    ck_assert(opinion.proof == PROVEN_WIN && opinion.plies == 1001);
    ck_assert_int_eq((strlen(opinion.line) + 1) % strlen("Wa1,g1 "), 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("review/grade");
    TCase *tests = tcase_create("judge");
    tcase_add_checked_fixture(tests, NULL, forget);
    tcase_add_loop_test(tests, grades_by_the_chance_given_up, 0, 7);
    tcase_add_test(tests, a_proof_passes_back_through_forced_moves_only);
    tcase_add_test(tests, a_refuted_move_is_no_proof_and_no_advice);
    tcase_add_test(tests, a_proof_passes_forward_through_any_defence);
    tcase_add_test(tests, a_win_that_is_played_is_not_missed);
    tcase_add_test(tests, a_slower_win_is_good);
    tcase_add_loop_test(tests, only_a_real_chance_moves_the_turning_point, 0, 2);
    tcase_add_test(tests, names_the_mistake_before_a_late_turning_point);
    tcase_add_test(tests, a_resignation_proves_nothing);
    tcase_add_test(tests, tells_of_a_win_that_was_resigned);
    tcase_add_test(tests, lists_each_missed_win_once_with_the_losers_first);
    tcase_add_loop_test(tests, the_turning_point_is_at_least_a_mistake, 0, 2);
    tcase_add_test(tests, the_opening_table_outweighs_estimates);
    tcase_add_loop_test(tests, a_second_look_replaces_an_estimate_but_no_proof, 0, 2);
    tcase_add_test(tests, what_was_not_checked_is_not_asserted);
    tcase_add_test(tests, cuts_a_long_line_between_moves);
    suite_add_tcase(suite, tests);
    return suite;
}
