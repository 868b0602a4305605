#include "rules/symmetry.h"
#include "search/kernels.h"
#include "tests/samples.h"

static void check_state(ZertzGame *game) {
    const Position *position = position_of(game);
    ck_assert_uint_eq(position->key, position_compute_key(position));
    ck_assert_uint_eq(position_occupied(position) & ~position->rings, 0);
    for (int colour = 0; colour < COLOURS; colour++)
        ck_assert_int_eq(bits_count(position->marbles[colour]) + position->owned[0][colour] +
                             position->owned[1][colour] + position->owned[POOL][colour],
                         variant_marbles(position->variant, colour));
}

START_TEST(keys_and_marbles_add_up) { along_random_game(_i, check_state); }
END_TEST

static uint64_t plain_perft(const Position *position, int depth) {
    if (!depth || position_lost(position)) return !depth;
    MoveWalk walk;
    uint64_t count = 0;
    moves_begin(&walk, position);
    for (Move move; moves_next(&walk, &move);) {
        Position next = position_after(position, move);
        count += depth == 1 ? 1 : plain_perft(&next, depth - 1);
    }
    return count;
}

static void check_perft(ZertzGame *game) {
    const Position *position = position_of(game);
    int depth = 1;
    while (depth < 3 && plain_perft(position, depth) < 300) depth++;
    PerftControl control = {0};
    uint64_t expected = plain_perft(position, depth);
    ck_assert_uint_eq(KERNELS_FOR_ANY_CPU.perft(position, depth, &control), expected);
    if (kernels_avx2())
        ck_assert_uint_eq(kernels_avx2()->perft(position, depth, &control), expected);
}

START_TEST(counting_agrees_with_playing) { along_random_game(_i, check_perft); }
END_TEST

START_TEST(first_moves_are_colours_by_cells_by_edge_rings) {
    static const uint64_t RINGS[] = {37, 48, 61}, EDGE[] = {18, 21, 24};
    ZertzGame *game = game_with_rules(_i);
    ck_assert_uint_eq(zertz_game_perft(game, 1, NULL, NULL), 3 * (RINGS[_i] - 1) * EDGE[_i]);
    zertz_game_free(game);
}
END_TEST

static const struct {
    const char *zip, *moves, *after;
    ZertzResult result;
} ENDINGS[] = {
    /* Cutting off a full group, and filling one that was cut off before. */
    {"W/o/o/oooo 1/1/1 0/0/0 0/0/0 1", "Bd4,b1", "//o/oooB/// 1/1/0 1/0/0 0/0/0 2", ZERTZ_ONGOING},
    {"o//ooo/oooo 1/1/1 0/0/0 0/0/0 1", "Ga1,c1", "//1oo/oooo/// 1/0/1 0/1/0 0/0/0 2",
     ZERTZ_ONGOING},
    /* The last vacant ring, filled or removed. */
    {"oB 1/0/0 0/0/0 0/0/0 2", "Wa1", "////// 0/0/0 0/0/0 1/0/1 1", ZERTZ_PLAYER2_WINS},
    {"oo 1/0/0 0/0/0 0/0/0 1", "Wa1,a2", "////// 0/0/0 1/0/0 0/0/0 2", ZERTZ_PLAYER1_WINS},
    /* An empty pool, and then empty hands. */
    {"oooo/ooooo 0/0/0 0/1/0 0/0/0 1", "Ga1,b5 -", "Gooo/oooo///// 0/0/0 0/0/0 0/0/0 1",
     ZERTZ_ONGOING},
    {"oooo/ooooo 0/0/0 0/1/0 0/0/0 1", "Ga1,b5 - -", "Gooo/oooo///// 0/0/0 0/0/0 0/0/0 2",
     ZERTZ_DRAW},
    /* Each kind of set. */
    {"BWo 0/0/0 3/0/0 0/0/0 1", "xa1Wa3", "ooB////// 0/0/0 4/0/0 0/0/0 2", ZERTZ_PLAYER1_WINS},
    {"BGo 0/0/0 0/0/0 3/2/3 2", "xa1Ga3", "ooB////// 0/0/0 0/0/0 3/3/3 1", ZERTZ_PLAYER2_WINS},
    {"BGo 0/0/0 3/3/2 0/0/0 1", "xa1Ga3", "ooB////// 0/0/0 3/4/2 0/0/0 2", ZERTZ_ONGOING},
    {"BWo 3/6/7 1/1/1 0/0/0 1", "xa1Wa3", "ooB////// 3/6/7 2/1/1 0/0/0 2", ZERTZ_ONGOING},
    {"BWo 2/7/8 2/0/0 0/0/0 1", "xa1Wa3", "ooB////// 2/7/8 3/0/0 0/0/0 2", ZERTZ_PLAYER1_WINS},
};

START_TEST(moves_have_their_effects) {
    ZertzGame *game = game_at(ENDINGS[_i].zip, ENDINGS[_i].moves);
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(game, zip);
    ck_assert_str_eq(zip, ENDINGS[_i].after);
    ck_assert_int_eq(zertz_game_result(game), ENDINGS[_i].result);
    zertz_game_free(game);
}
END_TEST

START_TEST(a_group_left_unclaimed_goes_to_the_next_placement) {
    ZertzGame *game = game_at("o//ooo/oooo/1oooo 1/1/1 0/0/0 0/0/0 1", "");
    ck_assert(!zertz_game_play(game, "Ga1,c1~"));
    zertz_game_set_rule(game, ZERTZ_RULE_ISOLATION, "optional");
    ck_assert(!zertz_game_play(game, "Gc2,c1~"));
    ck_assert(zertz_game_play(game, "Ga1,c1~"));
    ck_assert_int_eq(zertz_game_cell(game, "a1"), 'G');
    ck_assert(zertz_game_play(game, "We4,d1"));
    ck_assert_int_eq(zertz_game_cell(game, "a1"), '.');
    ck_assert_int_eq(zertz_game_marbles(game, ZERTZ_PLAYER2, ZERTZ_GREY), 1);
    zertz_game_free(game);
}
END_TEST

START_TEST(a_third_standing_draws_and_a_record_may_go_on) {
    ZertzGame *game = game_at(CYCLE_START, CYCLE " " CYCLE);
    ck_assert(zertz_game_undo(game));
    ck_assert_int_eq(zertz_game_result(game), ZERTZ_ONGOING);
    ck_assert(zertz_game_play(game, "xc1Bc3"));
    ck_assert_int_eq(zertz_game_result(game), ZERTZ_DRAW);
    ck_assert(!zertz_game_check(game, "Bc1", ZERTZ_STYLE_TOKEN, NULL));
    ck_assert(zertz_game_play(game, "Bc1"));
    ck_assert_int_eq(zertz_game_length(game), 9);
    zertz_game_free(game);
}
END_TEST

START_TEST(room_is_the_most_that_leaves_no_set) {
    uint64_t random = 1;
    for (int i = 0; i < 3000; i++) {
        Variant variant = i % 2;
        uint8_t held[COLOURS], supply[COLOURS], room[COLOURS];
        for (int colour = 0; colour < COLOURS; colour++) {
            held[colour] = (uint8_t)random_below(&random, 5 + colour);
            supply[colour] = (uint8_t)random_below(&random, 7);
        }
        int most = -1;
        for (int gift = 0; gift < 7 * 7 * 7; gift++) {
            int w = gift % 7, g = gift / 7 % 7, b = gift / 49;
            uint8_t after[COLOURS] = {held[WHITE] + w, held[GREY] + g, held[BLACK] + b};
            if (w <= supply[WHITE] && g <= supply[GREY] && b <= supply[BLACK] &&
                !variant_wins(variant, after))
                most = max_int(most, w + g + b);
        }
        ck_assert_int_eq(variant_room(variant, held, supply, room), most);
    }
}
END_TEST

START_TEST(symmetries_follow_the_shape_and_the_marbles) {
    static const struct {
        const char *zip, *moves;
        int count;
    } CASES[] = {
        {NULL, "", 12},
        {NULL, "Wd4,d1", 2},
        {NULL, "Wd4,a2", 1},
        {"ooooo/oooooo/ooooooo/oooooooo/1ooooooo/2oooooo/3ooooo/4oooo 6/8/10 0/0/0 0/0/0 1", "", 6},
        {"oo/ooo/1oo 1/1/1 0/0/0 0/0/0 1", "", 12},
        {"WoB 1/1/1 0/0/0 0/0/0 1", "", 2}};
    for (int i = 0; i < COUNT(CASES); i++) {
        ZertzGame *game = game_at(CASES[i].zip, CASES[i].moves);
        Symmetries found;
        symmetry_find(position_of(game), &found);
        ck_assert_int_eq(found.count + 1, CASES[i].count);
        zertz_game_free(game);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "rules");
    tcase_add_loop_test(tests, keys_and_marbles_add_up, 0, 24);
    tcase_add_loop_test(tests, counting_agrees_with_playing, 0, 24);
    tcase_add_loop_test(tests, first_moves_are_colours_by_cells_by_edge_rings, 0, 3);
    tcase_add_loop_test(tests, moves_have_their_effects, 0, COUNT(ENDINGS));
    tcase_add_test(tests, a_group_left_unclaimed_goes_to_the_next_placement);
    tcase_add_test(tests, a_third_standing_draws_and_a_record_may_go_on);
    tcase_add_test(tests, room_is_the_most_that_leaves_no_set);
    tcase_add_test(tests, symmetries_follow_the_shape_and_the_marbles);
    return suite;
}
