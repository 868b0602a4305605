#include "tests/samples.h"

static const char JUMPS[] = "oooo/ooooo/oooooo/BGoWooo/1oooooo/2ooooo/3oooo 5/7/9 0/0/0 0/0/0 1";
static const char CORNER[] = "WWoo/3oo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 1/8/0 0/0/0 0/0/0 1";
static const char POCKET[] = "W2o/o2oo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 1/8/0 0/0/0 0/0/0 1";
static const char ONE_FREE[] = "oWo 1/0/0 0/0/0 0/0/0 1";

static const struct {
    const char *zip, *text, *token;
} SPELLINGS[] = {
    {NULL, "Wd4,a1", "Wd4,a1"},
    {NULL, "wd4,a1", "Wd4,a1"},
    {NULL, "WD4,A1", "Wd4,a1"},
    {NULL, "Wd4, a1", "Wd4,a1"},
    {NULL, "Wd4-a1", "Wd4,a1"},
    {NULL, "\t1. Wd4,a1!?\r\n", "Wd4,a1"},
    {NULL, "12...Wd4,a1 ??", "Wd4,a1"},
    {POCKET, "Gd7,b1 x Wa1", "Gd7,b1"},
    {POCKET, "Gd7,b1xwa1", "Gd7,b1"},
    {POCKET, "Gd7-b1+w", "Gd7,b1"},
    {POCKET, "Wb1,c1", "Wb1,c1"},
    {"Bo 1/0/0 0/0/0 0/0/0 1", "Wa2 x Ba1Wa2", "Wa2"},
    {JUMPS, "xd1Gd3Wd5", "xd1Gd3Wd5"},
    {JUMPS, "x d1Gd3Wd5", "xd1Gd3Wd5"},
    {JUMPS, "xd1gd3wd5", "xd1Gd3Wd5"},
    {JUMPS, "Bd1xd3xd5+gw", "xd1Gd3Wd5"},
    {JUMPS, "Bd1×d3×d5", "xd1Gd3Wd5"},
    {"ooo 0/0/0 0/0/0 1/0/0 1", "-", "-"},
    {"ooo 0/0/0 0/0/0 1/0/0 1", "PASS", "-"},
};

START_TEST(every_spelling_is_read) {
    ZertzGame *game = game_at(SPELLINGS[_i].zip, SPELLINGS[_i].text);
    ck_assert_int_eq(zertz_game_length(game), 1);
    ck_assert_str_eq(zertz_game_move(game, 0), SPELLINGS[_i].token);
    zertz_game_free(game);
}
END_TEST

START_TEST(a_cross_after_a_placement_may_start_the_next_move) {
    ZertzGame *game = game_at(NULL, "1. Wd1, a1 Bd2-g1 2. x d1Bd3 Gd4,a4 xd3Gd5");
    ck_assert_int_eq(zertz_game_length(game), 5);
    ck_assert_str_eq(zertz_game_move(game, 2), "xd1Bd3");
    zertz_game_free(game);
}
END_TEST

static const struct {
    const char *zip, *text, *reason;
} REFUSALS[] = {
    {NULL, "hello", "'hello': not a move"},
    {NULL, "Wd4,a1x", "not a move"},
    {NULL, "Wd4,", "not a move"},
    {NULL, "x", "not a move"},
    {NULL, "\033[2J", "'\\x1b[2J'"},
    {NULL, "Wh1,a1", "the 37-ring board has no cell h1"},
    {NULL, "Wd10,a1", "no cell d10"},
    {NULL, "Wd4", "a free ring must be removed"},
    {NULL, "Wd4,d3", "d3 is not free"},
    {NULL, "Wa1,a1", "a1 holds a marble"},
    {NULL, "Wd4,a1 Wa1,g1", "a1 has no ring"},
    {NULL, "Wd4,a1 Bd4,g1", "'Bd4,g1': d4 is taken"},
    {NULL, "Wd4,a1~", "isolation is automatic"},
    {NULL, "Wd4,a1+w", "it takes 0 white"},
    {NULL, "-", "may pass"},
    {NULL, "xd4Wd6", "d4 has no marble"},
    {POCKET, "Bd4,g1", "the pool has no black"},
    {POCKET, "Gd7,b1 x Wa4", "isolates no marble on a4"},
    {CORNER, "Gd7,g1", "jumping is compulsory, and xa1Wa3 is possible"},
    {ONE_FREE, "Wa1", "a free ring must be removed, such as a3"},
    {"ooo 0/0/0 0/1/0 1/0/0 1", "Wa1,a3", "no captured white"},
    {JUMPS, "xd1Gd3", "must jump on"},
    {JUMPS, "xd1Wd3Wd5", "d2 is grey, not white"},
    {JUMPS, "Wd1xd3xd5", "d1 is black, not white"},
    {JUMPS, "xd1Gd5", "d5 is not two cells away"},
    {JUMPS, "xd4Gd2", "d3 has no marble"},
    {"oo 1/0/0 0/0/0 0/0/0 1", "Wa1,a2 -", "the game is over"},
};

START_TEST(a_refusal_names_the_rule_and_changes_nothing) {
    ZertzGame *game = game_at(REFUSALS[_i].zip, "");
    uint64_t key = position_of(game)->key;
    ck_assert(!zertz_game_play(game, REFUSALS[_i].text));
    ck_assert_msg(strstr(zertz_game_error(game), REFUSALS[_i].reason), "%s",
                  zertz_game_error(game));
    ck_assert_int_eq(zertz_game_length(game), 0);
    ck_assert_uint_eq(position_of(game)->key, key);
    zertz_game_free(game);
}
END_TEST

static bool reads_back(const char *token, void *context) {
    char zen[ZERTZ_MOVE_SIZE], again[ZERTZ_MOVE_SIZE];
    if (!zertz_game_check(context, token, ZERTZ_STYLE_ZEN, zen) ||
        !zertz_game_check(context, zen, ZERTZ_STYLE_TOKEN, again) || strcmp(again, token) != 0)
        ck_abort_msg("%s: %s", token, zertz_game_error(context));
    return true;
}

static void check_round_trips(ZertzGame *game) { zertz_game_moves(game, reads_back, game); }

START_TEST(each_legal_move_survives_both_styles) { along_random_game(_i, check_round_trips); }
END_TEST

static bool is_token(const char *token, void *context) {
    char *wanted = context;
    if (!strcmp(token, wanted)) *wanted = '\0';
    return *wanted;
}

/* The reader checks the rules on its own, to name them, so it could accept too much. */
static void check_mutants(ZertzGame *game) {
    static const char LETTERS[] = "WGBxabcdefghi123456789,~";
    uint64_t random = position_of(game)->key;
    int count = count_moves(position_of(game));
    for (int i = 0; i < 30; i++) {
        char text[MOVE_SIZE] = {0}, token[MOVE_SIZE];
        move_write_token(position_of(game), game->board,
                         nth_move(position_of(game), random_below(&random, count)), NULL, text);
        int at = random_below(&random, (int)strlen(text) + 1);
        text[at] = LETTERS[random_below(&random, sizeof LETTERS)];
        if (!zertz_game_check(game, text, ZERTZ_STYLE_TOKEN, token)) continue;
        zertz_game_moves(game, is_token, token);
        ck_assert_msg(!*token, "%s is accepted but not legal", text);
    }
}

START_TEST(only_legal_moves_are_accepted) { along_random_game(_i, check_mutants); }
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "moves");
    tcase_add_loop_test(tests, every_spelling_is_read, 0, COUNT(SPELLINGS));
    tcase_add_test(tests, a_cross_after_a_placement_may_start_the_next_move);
    tcase_add_loop_test(tests, a_refusal_names_the_rule_and_changes_nothing, 0, COUNT(REFUSALS));
    tcase_add_loop_test(tests, each_legal_move_survives_both_styles, 0, 12);
    tcase_add_loop_test(tests, only_legal_moves_are_accepted, 0, 12);
    return suite;
}
