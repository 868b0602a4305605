/* The table rules, through their public API. */
#include "tests/random_table.h"

/* After these, the second player can jump xd1Gd3, and so can the first after a quiet placement. */
#define DUE "Bg1,g4 Wd1,a1 Gd2,a4"
#define OVERLOOKED DUE " Bb5,a3"
/* The first player can jump, or win by filling the lone ring. */
#define LAST_MOVE "BGo//o3oo 1/0/0 3/0/0 0/0/0 1"

static ZertzTable *table_at(const char *zip, const char *events) {
    ZertzGame *game = game_at(zip, "");
    ZertzTable *table = zertz_table_new(game);
    zertz_game_free(game);
    ck_assert_msg(zertz_table_play(table, events), "%s", zertz_table_error(table));
    return table;
}

static const struct {
    const char *events;
    ZertzTableState state;
    int moves_standing;
} STATES[] = {
    {"", ZERTZ_TABLE_FREE, 0},
    {"PICK-Grey", ZERTZ_TABLE_HOLDS_GREY, 0},
    {"pick-black Bd4,a1", ZERTZ_TABLE_FREE, 1},
    {DUE " xd1Gd3", ZERTZ_TABLE_FREE, 4},
    {DUE " pick-white", ZERTZ_TABLE_HOLDS_WHITE, 3},
    {OVERLOOKED, ZERTZ_TABLE_MAY_DEMAND, 4},
    {OVERLOOKED " accept", ZERTZ_TABLE_FREE, 4},
    {OVERLOOKED " xd1Gd3", ZERTZ_TABLE_FREE, 5},
    {OVERLOOKED " demand", ZERTZ_TABLE_MUST_JUMP, 3},
    {OVERLOOKED " demand xd1Gd3", ZERTZ_TABLE_FREE, 4},
    {OVERLOOKED " Bf5,a2", ZERTZ_TABLE_MAY_DEMAND, 5},
    {OVERLOOKED " Bf5,a2 demand", ZERTZ_TABLE_MUST_JUMP, 4},
    {DUE " pick-white Wb5,a3 demand xd1Gd3", ZERTZ_TABLE_FREE, 4},
};

START_TEST(follows_the_events) {
    ZertzTable *table = table_at(NULL, STATES[_i].events);
    ck_assert_int_eq(zertz_table_state(table), STATES[_i].state);
    ck_assert_int_eq(zertz_game_length(zertz_table_game(table)), STATES[_i].moves_standing);
    zertz_table_free(table);
}
END_TEST

static const struct {
    const char *zip, *events, *refused, *reason;
} REFUSALS[] = {
    {NULL, "pick-white", "Gd4,a1", "white marble that was picked must be played"},
    {NULL, "pick-white", "pick-grey", "white marble that was picked"},
    {NULL, DUE " pick-grey", "xd1Gd3", "grey marble that was picked"},
    {NULL, "", "demand", "overlooked no jump"},
    {NULL, DUE, "accept", "overlooked no jump"},
    {NULL, OVERLOOKED " xd1Gd3", "demand", "overlooked no jump"},
    {NULL, OVERLOOKED " accept", "demand", "let stand"},
    {NULL, OVERLOOKED " pick-white", "demand", "let stand"},
    {NULL, OVERLOOKED " Bf5,a2 demand", "demand", "let stand"},
    {NULL, OVERLOOKED " demand", "Bb5,a3", "jumping is compulsory"},
    {NULL, OVERLOOKED " demand", "pick-black", "jump has been demanded"},
    {NULL, OVERLOOKED, "demand xd1Gd3 Wd4,d5", "not free"},
    {NULL, DUE, "pass", "jumping is compulsory"},
    {NULL, "", "demands", "not a move"},
    {LAST_MOVE, "", "pick-grey", "no grey marble"},
    {LAST_MOVE, "Wc1,c5", "pick-white", "over"},
};

START_TEST(refuses_and_changes_nothing) {
    ZertzTable *table = table_at(REFUSALS[_i].zip, REFUSALS[_i].events);
    int length = zertz_table_length(table);
    uint64_t key = position_of(zertz_table_game(table))->key;
    ck_assert(!zertz_table_play(table, REFUSALS[_i].refused));
    ck_assert_msg(strstr(zertz_table_error(table), REFUSALS[_i].reason), "%s",
                  zertz_table_error(table));
    ck_assert_int_eq(zertz_table_length(table), length);
    ck_assert_uint_eq(position_of(zertz_table_game(table))->key, key);
    zertz_table_free(table);
}
END_TEST

START_TEST(a_win_that_overlooks_a_jump_waits_for_the_opponent) {
    ZertzTable *table = table_at(LAST_MOVE, "Wc1,c5");
    ck_assert_int_eq(zertz_table_result(table), ZERTZ_ONGOING);
    ck_assert(zertz_table_should_demand(table, 9, 9, 1, 0));
    ck_assert(zertz_table_play(table, "accept"));
    ck_assert_int_eq(zertz_table_result(table), ZERTZ_PLAYER1_WINS);
    ck_assert(zertz_table_undo(table) && zertz_table_play(table, "demand xa1Ga3"));
    ck_assert_int_eq(zertz_table_result(table), ZERTZ_ONGOING);
    zertz_table_free(table);
}
END_TEST

static const struct {
    int64_t mate, cp, demanded_mate, demanded_cp;
    bool demands;
} SCORES[] = {
    {0, 50, 0, -60, true},  {0, 50, 0, -50, false}, {0, -50, 0, 40, true},
    {0, 9000, -8, 0, true}, {3, 0, -8, 0, false},   {9, 0, -2, 0, true},
    {-2, 0, 7, 0, true},    {-8, 0, 1, 0, false},   {0, -9000, 9, 0, false},
};

START_TEST(demands_when_that_scores_better) {
    ZertzTable *table = table_at(NULL, OVERLOOKED);
    ck_assert_int_eq(zertz_table_should_demand(table, SCORES[_i].mate, SCORES[_i].cp,
                                               SCORES[_i].demanded_mate, SCORES[_i].demanded_cp),
                     SCORES[_i].demands);
    ck_assert(zertz_table_play(table, "accept"));
    ck_assert(!zertz_table_should_demand(table, -2, 0, -2, 0));
    ck_assert_ptr_null(zertz_table_plain_game(table, true));
    zertz_table_free(table);
}
END_TEST

/* Its moves must replay under the plain rules, to the table's position. */
static void check_plain_game(const ZertzTable *table) {
    ZertzGame *plain = zertz_table_plain_game(table, false), *again = zertz_game_copy(plain);
    while (zertz_game_length(again)) zertz_game_undo(again);
    for (int i = 0; i < zertz_game_length(plain); i++)
        ck_assert(zertz_game_play(again, zertz_game_move(plain, i)));
    ck_assert_uint_eq(position_of(again)->key, position_of(zertz_table_game(table))->key);
    zertz_game_free(again);
    zertz_game_free(plain);
}

START_TEST(random_tables_replay_and_undo) {
    ZertzGame *start = game_with_rules(_i);
    ZertzTable *table = zertz_table_new(start), *again = zertz_table_new(start);
    uint64_t keys[1000], random = (uint64_t)_i;
    for (int i = 0; zertz_table_result(table) == ZERTZ_ONGOING && i < COUNT(keys); i++) {
        keys[i] = position_of(zertz_table_game(table))->key;
        play_random_event(table, &random);
        check_plain_game(table);
        ck_assert(zertz_table_play(again, zertz_table_event(table, i)));
        ck_assert_int_eq(zertz_table_state(again), zertz_table_state(table));
    }
    ck_assert_int_ne(zertz_table_result(again), ZERTZ_ONGOING);
    while (zertz_table_undo(again))
        ck_assert_uint_eq(position_of(zertz_table_game(again))->key,
                          keys[zertz_table_length(again)]);
    zertz_table_free(again);
    zertz_table_free(table);
    zertz_game_free(start);
}
END_TEST

static int count_table_moves(const char *events) {
    ZertzTable *table = table_at(NULL, events);
    Draw draw = {.random = &(uint64_t){1}};
    zertz_table_moves(table, draw_move, &draw);
    zertz_table_free(table);
    return draw.count;
}

START_TEST(lists_the_moves_that_it_allows) {
    ck_assert_int_eq(count_table_moves(""), 1944);
    ck_assert_int_eq(count_table_moves("pick-grey"), 1944 / 3);
    ck_assert_int_eq(count_table_moves(OVERLOOKED " demand"), 1);
    ck_assert_int_eq(count_table_moves(DUE), 1 + 3 * count_table_moves(DUE " pick-grey"));
}
END_TEST

START_TEST(takes_over_a_game_with_its_moves) {
    ZertzGame *game = game_at(NULL, DUE);
    ZertzTable *table = zertz_table_new(game);
    ck_assert(!zertz_game_play(game, "Bb5,a3") && zertz_table_play(table, "bb5-a3"));
    ck_assert_str_eq(zertz_table_event(table, 0), "Bg1,g4");
    ck_assert_str_eq(zertz_table_event(table, 3), "Bb5,a3");
    ck_assert_ptr_null(zertz_table_event(table, 4));
    ZertzGame *demanded = zertz_table_plain_game(table, true);
    ck_assert_uint_eq(position_of(demanded)->key, position_of(game)->key);
    ck_assert_int_eq(zertz_game_length(demanded), 3);
    zertz_game_free(demanded);
    zertz_table_free(table);
    zertz_game_free(game);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "rules/table");
    tcase_add_loop_test(tests, follows_the_events, 0, COUNT(STATES));
    tcase_add_loop_test(tests, refuses_and_changes_nothing, 0, COUNT(REFUSALS));
    tcase_add_test(tests, a_win_that_overlooks_a_jump_waits_for_the_opponent);
    tcase_add_loop_test(tests, demands_when_that_scores_better, 0, COUNT(SCORES));
    tcase_add_loop_test(tests, random_tables_replay_and_undo, 0, 24);
    tcase_add_test(tests, lists_the_moves_that_it_allows);
    tcase_add_test(tests, takes_over_a_game_with_its_moves);
    return suite;
}
