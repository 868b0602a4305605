#include "tests/samples.h"

static void check_round_trip(ZertzGame *game) {
    char zip[ZERTZ_POSITION_SIZE];
    ZertzGame *copy = zertz_game_copy(game);
    zertz_game_position(game, zip);
    ck_assert(zertz_game_set_position(copy, zip));
    ck_assert_uint_eq(position_of(copy)->key, position_of(game)->key);
    zertz_game_free(copy);
}

START_TEST(positions_survive_writing_and_reading) { along_random_game(_i, check_round_trip); }
END_TEST

static const struct {
    const char *zip, *board, *variant, *written;
} READINGS[] = {
    {" oW/ooo\t1/2/3  0/0/0 0/0/1 2\r\n", "37", "standard", "oW/ooo///// 1/2/3 0/0/0 0/0/1 2"},
    {"ow/Obg 1/2/3 0/0/0 0/0/1 2", "37", "standard", "oW/oBG///// 1/2/3 0/0/0 0/0/1 2"},
    /* Cropped, so it must be shifted. */
    {"ooooooo 6/8/10 0/0/0 0/0/0 1", "37", "standard", "///ooooooo/// 6/8/10 0/0/0 0/0/0 1"},
    {"oooooooo 6/8/10 0/0/0 0/0/0 1", "48", "standard", "///oooooooo//// 6/8/10 0/0/0 0/0/0 1"},
    /* The mirror image of the 48-ring board fits only the largest. */
    {"oooo/ooooo/oooooo/ooooooo/oooooooo/1ooooooo/2oooooo/3ooooo 6/8/10 0/0/0 0/0/0 1", "61",
     "standard",
     "oooo/ooooo/oooooo/ooooooo/oooooooo/1ooooooo/2oooooo/3ooooo/ 6/8/10 0/0/0 0/0/0 1"},
    {"oW 4/7/8 0/0/1 0/0/0 1", "37", "blitz", "oW////// 4/7/8 0/0/1 0/0/0 1"},
    /* 21 marbles, but too many white ones for blitz. */
    {"oo 6/7/8 0/0/0 0/0/0 1", "37", "standard", "oo////// 6/7/8 0/0/0 0/0/0 1"},
};

START_TEST(board_and_variant_are_inferred) {
    ZertzGame *game = game_at(READINGS[_i].zip, "");
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(game, zip);
    ck_assert_str_eq(zip, READINGS[_i].written);
    ck_assert_str_eq(zertz_game_rule(game, ZERTZ_RULE_BOARD), READINGS[_i].board);
    ck_assert_str_eq(zertz_game_rule(game, ZERTZ_RULE_VARIANT), READINGS[_i].variant);
    zertz_game_restart(game);
    ck_assert_str_eq(zertz_game_rule(game, ZERTZ_RULE_BOARD), "37");
    ck_assert_str_eq(zertz_game_rule(game, ZERTZ_RULE_VARIANT), "standard");
    zertz_game_free(game);
}
END_TEST

START_TEST(a_chosen_variant_stands) {
    ZertzGame *game = zertz_game_new();
    ck_assert(zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, "Extended"));
    ck_assert(zertz_game_set_position(game, "ooo 5/7/9 0/0/0 0/0/0 1"));
    ck_assert_str_eq(zertz_game_rule(game, ZERTZ_RULE_VARIANT), "standard");
    ck_assert(zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, "BASIC"));
    ck_assert(!zertz_game_set_position(game, "ooo 6/8/10 0/0/0 0/0/0 1"));
    ck_assert_ptr_nonnull(strstr(zertz_game_error(game), "the blitz game has only 5"));
    zertz_game_free(game);
}
END_TEST

static const struct {
    const char *zip, *reason;
} REFUSALS[] = {
    {"", "expected 5 fields"},
    {"ooo 1/1/1 0/0/0 0/0/0 1 1", "not 6"},
    {"oxo 1/1/1 0/0/0 0/0/0 1", "character 'x'"},
    {"oooooooooo 1/1/1 0/0/0 0/0/0 1", "do not fit"},
    {"o99999999999999999999o 1/1/1 0/0/0 0/0/0 1", "do not fit"},
    {"oooooooooooooooooooooooooooooooooooooooooooooooooooooooooooooo 1/1/1 0/0/0 0/0/0 1",
     "more than 61"},
    {"ooo 1/1 0/0/0 0/0/0 1", "pool '1/1'"},
    {"ooo 1/1/1 0/-1/0 0/0/0 1", "first player's captures"},
    {"ooo 1/1/1 0/0/0 0/0/0/0 1", "second player's captures"},
    {"ooo 256/1/1 0/0/0 0/0/0 1", "more white marbles"},
    {"Woo 6/1/1 0/0/0 0/0/0 1", "7 white marbles"},
    {"ooo 1/1/1 0/0/0 0/0/0 3", "expected 1 or 2"},
    {"ooo 0/0/0 4/0/0 0/5/0 1", "both players"},
};

START_TEST(a_refusal_names_the_cause_and_changes_nothing) {
    ZertzGame *game = game_at(NULL, "Wd4,a1");
    ck_assert(!zertz_game_set_position(game, REFUSALS[_i].zip));
    ck_assert_msg(strstr(zertz_game_error(game), REFUSALS[_i].reason), "%s",
                  zertz_game_error(game));
    ck_assert_int_eq(zertz_game_length(game), 1);
    zertz_game_free(game);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "zip");
    tcase_add_loop_test(tests, positions_survive_writing_and_reading, 0, 24);
    tcase_add_loop_test(tests, board_and_variant_are_inferred, 0, COUNT(READINGS));
    tcase_add_test(tests, a_chosen_variant_stands);
    tcase_add_loop_test(tests, a_refusal_names_the_cause_and_changes_nothing, 0, COUNT(REFUSALS));
    return suite;
}
