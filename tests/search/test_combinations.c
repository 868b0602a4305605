/* What the search sees, in positions from the engine's own games. */
#include "tests/search/asking.h"

#define THREE_WHITES "Wd4,a1 Wb3,g1 Wf2,a4"

/* The moves in a line at which the second player of it does not jump. */
static int free_moves(const Opinion *opinion) {
    int count = 0, ply = 0;
    for (const char *space = strchr(opinion->moves, ' '); space; space = strchr(space + 1, ' '))
        count += ++ply % 2 && space[1] != 'x';
    return count;
}

START_TEST(a_long_run_takes_few_nodes) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game =
        game_at("ooooW/oooooW/oooooo/oooooooo/1oooooo/2ooooo/3ooGo/4oooo 4/7/9 0/0/1 0/0/0 2", "");
    Answer answer = ask_mate(engine, game, 99, 100000);
    ck_assert_int_ge(answer.lines[0].mate, 13);
    ck_assert_int_eq(free_moves(&answer.lines[0]), 0);
    ck_assert_int_eq(ask_mate(engine, game, 5, 20000).lines[0].mate, 0);

    ck_assert(zertz_engine_set(engine, ZERTZ_OPTION_SKILL, 4));
    ck_assert_int_eq(ask(engine, game, 100000).lines[0].mate, 0);
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

START_TEST(a_win_may_give_the_defender_a_free_move) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game =
        game_at("oooo/Woooo/1ooooo/ooWoooo/1oooooo/3oooo/3oooo 4/8/10 0/0/0 0/0/0 1", "");
    Answer answer = ask_mate(engine, game, 99, 5000000);
    ck_assert_int_gt(answer.lines[0].mate, 0);
    ck_assert_int_ge(free_moves(&answer.lines[0]), 1);
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

static Answer ask_threat(ZertzEngine *engine, const ZertzGame *game) {
    ZertzLimits *limits = limit_of(ZERTZ_LIMIT_NODES, 400000);
    zertz_limits_set(limits, ZERTZ_LIMIT_THREAT, 1);
    return ask_with(engine, game, limits, false);
}

START_TEST(a_threat_is_the_opponents_combination) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game = game_at(NULL, "");
    ck_assert_str_eq(ask_threat(engine, game).best, "");

    ck_assert(zertz_game_play(game, THREE_WHITES));
    Answer threat = ask_threat(engine, game);
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(game, zip);
    zip[strlen(zip) - 1] = '1';
    ck_assert(zertz_game_set_position(game, zip));
    ck_assert_int_gt(threat.lines[0].score, 100);
    ck_assert(line_is_sound(game, &threat.lines[0]));
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

/* Full strength, even in a short search, walks into far fewer runs than a short-sighted level. */
START_TEST(full_strength_steps_around_runs) {
    ZertzEngine *strong = small_engine(), *weak = small_engine(), *referee = small_engine();
    ZertzEngine *players[] = {weak, strong};
    int blunders[2] = {0};
    ck_assert(zertz_engine_set(weak, ZERTZ_OPTION_SKILL, 2));
    for (int seed = 0; seed < 24; seed++) {
        ZertzGame *game = game_with_rules(seed);
        uint64_t random = (uint64_t)seed;
        for (int ply = 0; ply < 3; ply++) play_random_move(game, &random);
        for (int i = 0; i < 2; i++) {
            Answer answer = ask(players[i], game, 60000);
            ck_assert(zertz_game_play(game, answer.best));
            blunders[i] +=
                answer.lines[0].mate >= 0 && ask_mate(referee, game, 99, 1000).lines[0].mate > 0;
            zertz_game_undo(game);
        }
        zertz_game_free(game);
    }
    ck_assert_int_ge(blunders[0], 5);
    ck_assert_int_le(3 * blunders[1], blunders[0]);
    zertz_engine_free(strong);
    zertz_engine_free(weak);
    zertz_engine_free(referee);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "combinations");
    tcase_add_test(tests, a_long_run_takes_few_nodes);
    tcase_add_test(tests, a_win_may_give_the_defender_a_free_move);
    tcase_add_test(tests, a_threat_is_the_opponents_combination);
    tcase_add_test(tests, full_strength_steps_around_runs);
    return suite;
}
