/* What a host can count on from any search: an answer, a real score, and chances. */
#include "base/asset.h"
#include "eval/net/network.h"
#include "search/run/guide.h"
#include "tests/search/asking.h"

/* Random placements that never allow a jump, as long as there are any. */
static ZertzGame *crowded_game(uint64_t random) {
    ZertzGame *game = zertz_game_new();
    ck_assert(zertz_game_set_rule(game, ZERTZ_RULE_BOARD, "61"));
    for (int tries = 0; tries < 2000; tries++) {
        char move[] = {"WGB"[random_below(&random, 3)],
                       (char)('a' + random_below(&random, 9)),
                       (char)('1' + random_below(&random, 9)),
                       ',',
                       (char)('a' + random_below(&random, 9)),
                       (char)('1' + random_below(&random, 9)),
                       '\0'};
        if (zertz_game_play(game, move) && position_jumpers(position_of(game)))
            zertz_game_undo(game);
    }
    return game;
}

START_TEST(a_crowded_board_gets_a_real_score_on_a_small_budget) {
    enum { NODES = 3000, OVERRUN = 3 };
    ZertzEngine *engine = small_engine();
    ZertzGame *game = crowded_game((uint64_t)_i);
    ck_assert_int_ge(bits_count(position_occupied(position_of(game))), 8);
    Opinion opinion = ask(engine, game, NODES).lines[0];
    ck_assert(opinion.mate || abs(opinion.score) != MAX_EVAL);
    ck_assert_int_lt(opinion.nodes, OVERRUN * NODES);
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

START_TEST(the_last_report_has_the_final_count) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game = game_at(NULL, "Wd4,a2 Gg1,a1");
    ck_assert_int_ge(ask(engine, game, 5000).lines[0].nodes, 5000);
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

/* Wins from the engine's own games, with the nodes that each may take. */
static const struct {
    const char *zip;
    int nodes;
} WINS[] = {
    /* The first sacrifice leaves a choice of jumps, and its ring cuts one of them short. */
    {"/oo1o/ooooo/oooGooo/oooooBo/1oooBooG/2ooooWo/4oBoo/6ooo 0/4/2 3/0/2 2/2/3 2", 20000},
    /* Twelve turns, from no captures at all. */
    {"oooB/oooo/ooooooo/oooooooo/1ooooooo/2Gooooo/4GoWo/4oooo 5/6/9 0/0/0 0/0/0 1", 40000},
};

START_TEST(an_announced_win_is_played_out_with_no_more_search) {
    ZertzEngine *engine = small_engine(), *defender = small_engine();
    ZertzGame *game = game_at(WINS[_i].zip, "");
    ZertzOwner winner = zertz_game_turn(game);
    int plies = ask(engine, game, WINS[_i].nodes).lines[0].mate;
    ck_assert_int_gt(plies, 0);
    for (; plies && zertz_game_result(game) == ZERTZ_ONGOING; plies--) {
        bool attacks = zertz_game_turn(game) == winner;
        ck_assert(
            zertz_game_play(game, ask(attacks ? engine : defender, game, attacks ? 1 : 2000).best));
    }
    ck_assert_int_eq(zertz_game_result(game),
                     winner == ZERTZ_PLAYER1 ? ZERTZ_PLAYER1_WINS : ZERTZ_PLAYER2_WINS);
    zertz_game_free(game);
    zertz_engine_free(engine);
    zertz_engine_free(defender);
}
END_TEST

START_TEST(the_proven_openings_need_no_option) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game = zertz_game_new();
    ck_assert(zertz_engine_set(engine, ZERTZ_OPTION_SEED, _i));
    ck_assert(zertz_game_play(game, ask(engine, game, 2000).best));
    ck_assert_int_lt(ask(engine, game, 2000).lines[0].score, UNPROVEN_MATE);
    ck_assert(zertz_game_undo(game) && zertz_game_play(game, "Gb1,a2"));
    ck_assert_int_ge(ask(engine, game, 2000).lines[0].score, UNPROVEN_MATE);
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

typedef struct {
    int64_t cp, win, draw, loss;
} Chances;

static void note_chances(const ZertzInfo *info, void *context) {
    *(Chances *)context =
        (Chances){zertz_info_get(info, ZERTZ_INFO_CP), zertz_info_get(info, ZERTZ_INFO_WIN),
                  zertz_info_get(info, ZERTZ_INFO_DRAW), zertz_info_get(info, ZERTZ_INFO_LOSS)};
}

static Chances chances_by_search(ZertzEngine *engine, const char *zip, const char *moves) {
    ZertzGame *game = game_at(zip, moves);
    ZertzLimits *limits = limit_of(ZERTZ_LIMIT_NODES, 20000);
    Chances chances;
    ck_assert(zertz_engine_start(engine, game, limits, note_chances, NULL, &chances));
    zertz_engine_wait(engine);
    zertz_limits_free(limits);
    zertz_game_free(game);
    return chances;
}

START_TEST(only_a_proof_makes_a_chance_certain) {
    ZertzEngine *engine = small_engine();
    ck_assert_int_eq(chances_by_search(engine, WINS[0].zip, "").win, 1000);
    ck_assert_int_eq(chances_by_search(engine, CYCLE_START, CYCLE " Bc1 Bc4 xc4Bc2").draw, 1000);
    ck_assert_int_eq(chances_by_search(engine, NULL, "Gb1,a2").win, 999);
    zertz_engine_free(engine);
}
END_TEST

START_TEST(the_evaluation_favours_the_player_who_is_ahead) {
    ZertzEngine *engine = small_engine();
    const char *rings = "oooo/ooooo/oooooo/ooooooo/1oooooo/2ooooo/3oooo";
    for (int side = 1; side <= 2; side++) {
        char zip[ZERTZ_POSITION_SIZE];
        snprintf(zip, sizeof zip, "%s 4/6/10 2/2/0 0/0/0 %d", rings, side);
        ZertzGame *game = game_at(zip, "");
        Chances chances;
        ck_assert(zertz_engine_evaluate(engine, game, note_chances, &chances));
        ck_assert_int_eq(chances.win + chances.draw + chances.loss, 1000);
        ck_assert(side == 1 ? chances.cp > 0 && chances.win > 600
                            : chances.cp < 0 && chances.loss > 600);
        zertz_game_free(game);
    }
    zertz_engine_free(engine);
}
END_TEST

START_TEST(a_low_rating_misses_what_a_high_one_sees) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game = game_at(WINS[1].zip, "");
    int64_t initial, least, most;
    zertz_option_range(ZERTZ_OPTION_ELO, &initial, &least, &most);
    ck_assert(zertz_engine_set(engine, ZERTZ_OPTION_ELO, _i == 1 ? most : least));
    ck_assert(zertz_engine_set(engine, ZERTZ_OPTION_LIMIT_STRENGTH, _i < 2));
    ck_assert_int_eq(ask(engine, game, WINS[1].nodes).lines[0].mate > 0, _i > 0);
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

START_TEST(the_guide_and_the_prospects_have_a_row_for_each_input) {
    ck_assert_uint_eq(PROSPECT_ASSETS->size, offsetof(Network, layers) + sizeof(Layers));
    ck_assert_uint_eq(GUIDE_ASSETS->size,
                      offsetof(Guide, output_bias) + sizeof(int32_t[GUIDE_OUTPUTS]));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "answers");
    tcase_add_loop_test(tests, a_crowded_board_gets_a_real_score_on_a_small_budget, 0, 8);
    tcase_add_test(tests, the_last_report_has_the_final_count);
    tcase_add_loop_test(tests, an_announced_win_is_played_out_with_no_more_search, 0, COUNT(WINS));
    tcase_add_loop_test(tests, the_proven_openings_need_no_option, 0, 3);
    tcase_add_test(tests, only_a_proof_makes_a_chance_certain);
    tcase_add_test(tests, the_evaluation_favours_the_player_who_is_ahead);
    tcase_add_loop_test(tests, a_low_rating_misses_what_a_high_one_sees, 0, 3);
    tcase_add_test(tests, the_guide_and_the_prospects_have_a_row_for_each_input);
    suite_add_tcase(suite, tests);
    return suite;
}
