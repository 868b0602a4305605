/* Each public function that takes text, given a string that the library returned. The call may
 * overwrite or move that string, so it must do just what it does with a copy. */
#include <stdio.h>
#include <string.h>

#include "tests/runner.h"
#include "zertz/zertz.h"

#define CYCLE_START "/B2B/ooBo/1G1BGB/// 0/0/0 0/0/2 0/0/2 1"
#define CYCLE "Bc1 Bc4 xc4Bc2 xc1Bc3"

enum { TEXT_SIZE = 1024, CYCLE_PLIES = 4, LONG_GAME = 100 };

typedef struct {
    ZertzGame *game;
    ZertzTable *table;
    ZertzEngine *engine;
    ZertzLimits *limits;
    char out[ZERTZ_MOVE_SIZE];
} Objects;

/* Each has an error, and the game and the table have moves. */
static Objects objects_new(void) {
    Objects all = {zertz_game_new(), NULL, zertz_engine_new(), zertz_limits_new(), "Bc1"};
    ck_assert(zertz_game_set_position(all.game, CYCLE_START) && zertz_game_play(all.game, CYCLE));
    all.table = zertz_table_new(all.game);
    ck_assert(!zertz_game_play(all.game, "Wa1") && !zertz_table_play(all.table, "demand"));
    ck_assert(!zertz_engine_set_evaluation(all.engine, "/absent"));
    return all;
}

static void objects_free(Objects *all) {
    zertz_limits_free(all->limits);
    zertz_engine_free(all->engine);
    zertz_table_free(all->table);
    zertz_game_free(all->game);
}

enum { STRINGS = 8, CALLS = 9 };

static const char *string_of(const Objects *all, int which) {
    const char *strings[STRINGS] = {zertz_game_move(all->game, 0),
                                    zertz_game_error(all->game),
                                    zertz_game_rule(all->game, ZERTZ_RULE_BOARD),
                                    zertz_table_event(all->table, 0),
                                    zertz_game_move(zertz_table_game(all->table), 0),
                                    zertz_table_error(all->table),
                                    zertz_engine_error(all->engine),
                                    all->out};
    return strings[which];
}

static int call(Objects *all, int which, const char *text) {
    switch (which) {
    case 0: return zertz_game_set_rule(all->game, ZERTZ_RULE_BOARD, text);
    case 1: return zertz_game_set_position(all->game, text);
    case 2: return zertz_game_play(all->game, text);
    case 3: return zertz_game_check(all->game, text, ZERTZ_STYLE_ZEN, all->out);
    case 4: return zertz_game_cell(all->game, text);
    case 5: return zertz_table_play(all->table, text);
    case 6: return zertz_table_check(all->table, text, ZERTZ_STYLE_ZEN, all->out);
    case 7: return zertz_limits_set_moves(all->limits, text);
    default: return zertz_engine_set_evaluation(all->engine, text);
    }
}

START_TEST(a_returned_string_serves_as_its_copy_does) {
    Objects one = objects_new(), other = objects_new();
    char copy[TEXT_SIZE];
    snprintf(copy, sizeof copy, "%s", string_of(&other, _i % STRINGS));
    ck_assert_int_eq(call(&one, _i / STRINGS, string_of(&one, _i % STRINGS)),
                     call(&other, _i / STRINGS, copy));
    for (int i = 0; i < STRINGS; i++) ck_assert_pstr_eq(string_of(&one, i), string_of(&other, i));
    ck_assert_int_eq(zertz_game_length(one.game), zertz_game_length(other.game));
    ck_assert_int_eq(zertz_table_length(one.table), zertz_table_length(other.table));
    objects_free(&one);
    objects_free(&other);
}
END_TEST

/* The lists of moves have to move as they grow. */
START_TEST(a_game_and_a_table_replay_their_own_moves) {
    Objects all = objects_new();
    for (int i = 0; i < LONG_GAME; i++) {
        ck_assert(zertz_game_play(all.game, zertz_game_move(all.game, i)));
        ck_assert(
            zertz_table_play(all.table, _i ? zertz_table_event(all.table, i)
                                           : zertz_game_move(zertz_table_game(all.table), i)));
        ck_assert_str_eq(zertz_game_move(all.game, i + CYCLE_PLIES), zertz_game_move(all.game, i));
        ck_assert_str_eq(zertz_table_event(all.table, i + CYCLE_PLIES),
                         zertz_game_move(all.game, i));
    }
    objects_free(&all);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("own_strings");
    TCase *tests = tcase_create("own_strings");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, a_returned_string_serves_as_its_copy_does, 0, STRINGS * CALLS);
    tcase_add_loop_test(tests, a_game_and_a_table_replay_their_own_moves, 0, 2);
    suite_add_tcase(suite, tests);
    return suite;
}
