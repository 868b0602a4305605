#include "tests/samples.h"
#include "train/tune/tune.h"

static void check_terms(ZertzGame *game) {
    int16_t weights[WEIGHT_COUNT];
    uint16_t terms[MAX_TERMS];
    int total = 0;
    memcpy(weights, &WEIGHTS, sizeof weights);
    for (int i = eval_terms(position_of(game), terms) - 1; i >= 0; i--) total += weights[terms[i]];
    ck_assert_int_eq(eval(position_of(game)), clamp_int(total, -MAX_EVAL, MAX_EVAL));
}

START_TEST(the_tuner_sees_what_the_search_sees) { along_random_game(_i, check_terms); }
END_TEST

START_TEST(the_tuner_knows_every_weight) {
    int next = 0;
    for (int i = 0; i < TERM_COUNT; i++) {
        ck_assert_int_eq(TERMS[i].first, next);
        next += term_length(&TERMS[i]);
    }
    ck_assert_int_eq(next, WEIGHT_COUNT);
}
END_TEST

static Bits mirrored(Bits cells) {
    Bits image = 0;
    FOR_EACH_CELL (cell, cells) image |= bit(frame_cell(CELL_ROW[cell], CELL_COLUMN[cell]));
    return image;
}

static void check_twin(ZertzGame *game) {
    const Position *position = position_of(game);
    Position twin = *position;
    twin.side ^= 1;
    twin.rings = mirrored(twin.rings);
    for (int colour = 0; colour < COLOURS; colour++) {
        twin.marbles[colour] = mirrored(twin.marbles[colour]);
        twin.owned[0][colour] = position->owned[1][colour];
        twin.owned[1][colour] = position->owned[0][colour];
    }
    ck_assert_int_eq(eval(&twin), eval(position));
}

START_TEST(mirrors_and_seats_make_no_difference) { along_random_game(_i, check_twin); }
END_TEST

START_TEST(a_further_marble_is_always_worth_something) {
    for (int i = 0; i < HOLDINGS; i++) {
        const int fewer[COLOURS] = {i / 30 ? i - 30 : -1, i / 6 % 5 ? i - 6 : -1,
                                    i % 6 ? i - 1 : -1};
        for (int colour = 0; colour < COLOURS; colour++) {
            if (fewer[colour] < 0) continue;
            ck_assert_int_gt(WEIGHTS.holding[MOVER][i], WEIGHTS.holding[MOVER][fewer[colour]]);
            ck_assert_int_lt(WEIGHTS.holding[WAITER][i], WEIGHTS.holding[WAITER][fewer[colour]]);
        }
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "eval");
    tcase_add_loop_test(tests, the_tuner_sees_what_the_search_sees, 0, 12);
    tcase_add_test(tests, the_tuner_knows_every_weight);
    tcase_add_loop_test(tests, mirrors_and_seats_make_no_difference, 0, 12);
    tcase_add_test(tests, a_further_marble_is_always_worth_something);
    return suite;
}
