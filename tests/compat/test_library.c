/* A program written against the headers of release 0.1.0. It calls every function in them. */
#include <stdio.h>
#include <zertz/zertz.h>

#include "tests/runner.h"

#define START "oooo/ooooo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 6/8/10 0/0/0 0/0/0 1"
/* Removing b2 cuts off the fourth white marble. */
#define WIN_IN_ONE "W1oo/1oooo/2oooo/1oooooo/1oooooo/2ooooo/3oooo 2/8/10 3/0/0 0/0/0 1"
/* After these, the second player must jump xd1Gd3. */
#define JUMP_DUE "Bg1,g4 Wd1,a1 Gd2,a4"

#define EXPECT_COUNTING(...)                                                                       \
    expect_counting((int[]){__VA_ARGS__}, COUNT(((int[]){__VA_ARGS__})), #__VA_ARGS__)

static void expect_counting(const int *values, int count, const char *names) {
    for (int i = 0; i < count; i++) ck_assert_msg(values[i] == i, "%d is misplaced: %s", i, names);
}

START_TEST(the_constants_keep_their_values) {
    EXPECT_COUNTING(ZERTZ_WHITE, ZERTZ_GREY, ZERTZ_BLACK);
    EXPECT_COUNTING(ZERTZ_PLAYER1, ZERTZ_PLAYER2, ZERTZ_POOL);
    EXPECT_COUNTING(ZERTZ_ONGOING, ZERTZ_PLAYER1_WINS, ZERTZ_PLAYER2_WINS, ZERTZ_DRAW);
    EXPECT_COUNTING(ZERTZ_RULE_BOARD, ZERTZ_RULE_VARIANT, ZERTZ_RULE_ISOLATION);
    EXPECT_COUNTING(ZERTZ_STYLE_TOKEN, ZERTZ_STYLE_ZEN);
    EXPECT_COUNTING(ZERTZ_OPTION_HASH, ZERTZ_OPTION_THREADS, ZERTZ_OPTION_MULTIPV,
                    ZERTZ_OPTION_MOVE_OVERHEAD, ZERTZ_OPTION_SKILL, ZERTZ_OPTION_SEED);
    EXPECT_COUNTING(ZERTZ_INFO_DEPTH, ZERTZ_INFO_SELDEPTH, ZERTZ_INFO_MULTIPV, ZERTZ_INFO_CP,
                    ZERTZ_INFO_MATE, ZERTZ_INFO_NODES, ZERTZ_INFO_MICROSECONDS,
                    ZERTZ_INFO_HASHFULL);
    EXPECT_COUNTING(ZERTZ_LIMIT_MOVETIME, ZERTZ_LIMIT_DEPTH, ZERTZ_LIMIT_NODES, ZERTZ_LIMIT_MATE,
                    ZERTZ_LIMIT_P1_TIME, ZERTZ_LIMIT_P2_TIME, ZERTZ_LIMIT_P1_INCREMENT,
                    ZERTZ_LIMIT_P2_INCREMENT, ZERTZ_LIMIT_MOVES_TO_GO, ZERTZ_LIMIT_INFINITE,
                    ZERTZ_LIMIT_PONDER, ZERTZ_LIMIT_THREAT);
    EXPECT_COUNTING(ZERTZ_TABLE_FREE, ZERTZ_TABLE_MAY_DEMAND, ZERTZ_TABLE_MUST_JUMP,
                    ZERTZ_TABLE_HOLDS_WHITE, ZERTZ_TABLE_HOLDS_GREY, ZERTZ_TABLE_HOLDS_BLACK);
    ck_assert_int_eq(ZERTZ_MOVE_SIZE, 128);
    ck_assert_int_eq(ZERTZ_POSITION_SIZE, 128);
    ck_assert_int_eq(ZERTZ_MAX_PERFT_DEPTH, 64);
    ck_assert_int_eq(ZERTZ_STACK_SIZE, 8 << 20);
}
END_TEST

START_TEST(the_library_describes_itself) {
    ck_assert_uint_ge(strspn(zertz_version(), "0123456789."), strlen("0.1.0"));
    ck_assert(!strcmp(zertz_kernels(), "avx2") || !strcmp(zertz_kernels(), "portable"));
    int64_t initial, least, most;
    zertz_option_range(ZERTZ_OPTION_SKILL, &initial, &least, &most);
    ck_assert(initial == 10 && least == 1 && most == 10);
}
END_TEST

static bool count_move(const char *move, void *count) {
    ++*(int *)count;
    return *move;
}

static ZertzGame *game_after(const char *zip, const char *moves) {
    ZertzGame *game = zertz_game_new();
    ck_assert(zertz_game_set_position(game, zip) && zertz_game_play(game, moves));
    return game;
}

START_TEST(a_game_takes_its_rules) {
    ZertzGame *game = zertz_game_new();
    int moves = 0;
    zertz_game_moves(game, count_move, &moves);
    ck_assert_int_eq(moves, 1944);
    ck_assert_uint_eq(zertz_game_perft(game, 1, NULL, NULL), 1944);
    ck_assert(zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, "Basic"));
    ck_assert_str_eq(zertz_game_rule(game, ZERTZ_RULE_VARIANT), "blitz");
    ck_assert_int_eq(zertz_game_marbles(game, ZERTZ_POOL, ZERTZ_GREY), 7);
    ck_assert_int_eq(zertz_game_goal(game, ZERTZ_BLACK), 5);
    ck_assert_int_eq(zertz_game_goal_of_each(game), 2);
    ck_assert(!zertz_game_set_rule(game, ZERTZ_RULE_BOARD, "38"));
    ck_assert_ptr_nonnull(strstr(zertz_game_error(game), "38"));
    zertz_game_free(game);
}
END_TEST

START_TEST(a_game_is_played_and_taken_back) {
    char text[ZERTZ_POSITION_SIZE];
    ZertzGame *game = game_after(START, JUMP_DUE), *copy = zertz_game_copy(game);
    ck_assert_int_eq(zertz_game_turn(game), ZERTZ_PLAYER2);
    ck_assert(zertz_game_check(game, "xd1Gd3", ZERTZ_STYLE_ZEN, text));
    ck_assert_str_eq(text, "Wd1xd3+g");
    ck_assert(zertz_game_play(game, text));
    ck_assert_str_eq(zertz_game_move(game, 3), "xd1Gd3");
    ck_assert_int_eq(zertz_game_cell(game, "d3"), 'W');
    ck_assert_int_eq(zertz_game_marbles(game, ZERTZ_PLAYER2, ZERTZ_GREY), 1);
    ck_assert_int_eq(zertz_game_result(game), ZERTZ_ONGOING);
    ck_assert(zertz_game_undo(copy));
    ck_assert_int_eq(zertz_game_length(copy), 2);
    zertz_game_restart(game);
    zertz_game_position(game, text);
    ck_assert_str_eq(text, START);
    zertz_game_free(copy);
    zertz_game_free(game);
}
END_TEST

START_TEST(a_table_has_an_overlooked_jump_taken_back) {
    ZertzGame *game = game_after(START, JUMP_DUE);
    ZertzTable *table = zertz_table_new(game);
    ck_assert(zertz_table_check(table, "Wb2,d7", ZERTZ_STYLE_TOKEN, NULL));
    ck_assert(zertz_table_play(table, "Wb2,d7"));
    ck_assert_int_eq(zertz_table_state(table), ZERTZ_TABLE_MAY_DEMAND);
    ck_assert_int_eq(zertz_game_cell(zertz_table_game(table), "b2"), 'W');
    ck_assert(zertz_table_should_demand(table, 0, 0, -4, 0));
    ZertzGame *demanded = zertz_table_plain_game(table, true);
    ck_assert_int_eq(zertz_game_length(demanded), 3);
    ck_assert(zertz_table_play(table, "demand"));
    ck_assert_int_eq(zertz_table_length(table), 5);
    ck_assert_str_eq(zertz_table_event(table, 4), "demand");
    int moves = 0;
    zertz_table_moves(table, count_move, &moves);
    ck_assert_int_eq(moves, 1);
    ck_assert(!zertz_table_play(table, "Wb2,d7"));
    ck_assert_ptr_nonnull(strstr(zertz_table_error(table), "Wb2,d7"));
    ck_assert(zertz_table_undo(table));
    ck_assert_int_eq(zertz_table_result(table), ZERTZ_ONGOING);
    zertz_game_free(demanded);
    zertz_table_free(table);
    zertz_game_free(game);
}
END_TEST

typedef struct {
    int64_t mate;
    int answers;
    char line[ZERTZ_MOVE_SIZE], best[ZERTZ_MOVE_SIZE];
} Heard;

static void on_info(const ZertzInfo *info, void *context) {
    Heard *heard = context;
    heard->mate = zertz_info_get(info, ZERTZ_INFO_MATE);
    snprintf(heard->line, sizeof heard->line, "%s", zertz_info_line(info));
}

static void on_done(const char *best, const char *reply, void *context) {
    Heard *heard = context;
    heard->answers += !reply; /* a win in one has none */
    snprintf(heard->best, sizeof heard->best, "%s", best);
}

enum { IN_THE_BACKGROUND, IN_THE_CALLER, PONDERING, UNTIL_STOPPED, WAYS };

START_TEST(an_engine_finds_a_win) {
    ZertzGame *game = game_after(WIN_IN_ONE, "");
    ZertzEngine *engine = zertz_engine_new();
    ZertzLimits *limits = zertz_limits_new();
    Heard heard = {0};
    zertz_limits_set(limits, ZERTZ_LIMIT_NODES, 5000);
    zertz_limits_set(limits, ZERTZ_LIMIT_PONDER, _i == PONDERING);
    zertz_limits_set(limits, ZERTZ_LIMIT_INFINITE, _i == UNTIL_STOPPED);
    ck_assert(zertz_limits_set_moves(limits, "Gd4,b2"));
    ck_assert((_i == IN_THE_CALLER ? zertz_engine_prepare : zertz_engine_start)(
        engine, game, limits, on_info, on_done, &heard));
    if (_i == PONDERING) zertz_engine_ponderhit(engine);
    if (_i == UNTIL_STOPPED) zertz_engine_stop(engine);
    zertz_engine_wait(engine);
    ck_assert_int_eq(heard.answers, 1);
    ck_assert_str_eq(heard.best, "Gd4,b2");
    if (_i != UNTIL_STOPPED) ck_assert(heard.mate == 1 && !strcmp(heard.line, "Gd4,b2"));
    zertz_limits_free(limits);
    zertz_engine_free(engine);
    zertz_game_free(game);
}
END_TEST

START_TEST(an_engine_takes_its_settings) {
    ZertzEngine *engine = zertz_engine_new();
    ck_assert(zertz_engine_set(engine, ZERTZ_OPTION_HASH, 2));
    ck_assert(!zertz_engine_set(engine, ZERTZ_OPTION_SKILL, 11));
    ck_assert(zertz_engine_set_evaluation(engine, "none"));
    ck_assert(zertz_engine_set_evaluation(engine, NULL));
    ck_assert(!zertz_engine_set_evaluation(engine, "no-such.net"));
    ck_assert_ptr_nonnull(strstr(zertz_engine_error(engine), "no-such.net"));
    ck_assert(zertz_engine_clear(engine));
    zertz_engine_free(engine);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("compat/library");
    TCase *tests = tcase_create("library");
    tcase_add_test(tests, the_constants_keep_their_values);
    tcase_add_test(tests, the_library_describes_itself);
    tcase_add_test(tests, a_game_takes_its_rules);
    tcase_add_test(tests, a_game_is_played_and_taken_back);
    tcase_add_test(tests, a_table_has_an_overlooked_jump_taken_back);
    tcase_add_loop_test(tests, an_engine_finds_a_win, 0, WAYS);
    tcase_add_test(tests, an_engine_takes_its_settings);
    suite_add_tcase(suite, tests);
    return suite;
}
