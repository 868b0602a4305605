/* The engine, through the public API. */
#include "tests/search/asking.h"

/* The answers along a short game, as one hash. Some come from beyond the depth at which real moves
 * are searched. */
static uint64_t fingerprint(ZertzEngine *engine, int seed) {
    ZertzGame *game = game_with_rules(seed);
    uint64_t hash = 0;
    ck_assert(zertz_engine_clear(engine));
    for (int ply = 0; ply < 14 && zertz_game_result(game) == ZERTZ_ONGOING; ply++) {
        Answer answer = ply == 2  ? ask_with(engine, game, limit_of(ZERTZ_LIMIT_DEPTH, 4), true)
                        : ply % 2 ? ask(engine, game, 4000)
                                  : ask_with(engine, game, limit_of(ZERTZ_LIMIT_DEPTH, 2), true);
        ck_assert(zertz_game_play(game, answer.best));
        hash = mix(hash + position_of(game)->key + (uint64_t)answer.lines[0].nodes) +
               (uint64_t)answer.lines[0].score;
    }
    zertz_game_free(game);
    return hash;
}

START_TEST(a_search_repeats_exactly_on_either_kernel) {
    unsetenv("ZERTZ_KERNELS");
    ZertzEngine *tuned = small_engine();
    setenv("ZERTZ_KERNELS", "portable", 1);
    ZertzEngine *portable = small_engine();
    ck_assert_str_eq(zertz_kernels(), "portable");
    uint64_t first = fingerprint(tuned, _i);
    ck_assert_uint_eq(fingerprint(tuned, _i), first);
    ck_assert_uint_eq(fingerprint(portable, _i), first);
    zertz_engine_free(tuned);
    zertz_engine_free(portable);
}
END_TEST

START_TEST(threads_play_a_legal_game_on_any_budget) {
    ZertzEngine *engine = zertz_engine_new();
    ZertzGame *game = game_with_rules(5 * _i);
    ck_assert(zertz_engine_set(engine, ZERTZ_OPTION_HASH, 1) &&
              zertz_engine_set(engine, ZERTZ_OPTION_THREADS, 1 + _i));
    for (int ply = 0; zertz_game_result(game) == ZERTZ_ONGOING; ply++)
        ck_assert(zertz_game_play(game, ask(engine, game, ply % 3 ? 5000 : ply / 3).best));
    ck_assert_str_eq(ask(engine, game, 100).best, "");
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

START_TEST(a_running_search_refuses_changes) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game = zertz_game_new();
    ZertzLimits *limits = limit_of(ZERTZ_LIMIT_INFINITE, 1);
    Answer answer = {.game = game};
    ck_assert(zertz_engine_start(engine, game, limits, note_info, note_done, &answer));
    ck_assert(!zertz_engine_set(engine, ZERTZ_OPTION_HASH, 2) && !zertz_engine_clear(engine));
    ck_assert(!zertz_engine_start(engine, game, limits, NULL, NULL, NULL));
    ck_assert_ptr_nonnull(strstr(zertz_engine_error(engine), "running"));
    zertz_engine_free(engine);
    ck_assert_int_eq(answer.answers, 1);
    ck_assert(zertz_game_play(game, answer.best));
    zertz_limits_free(limits);
    zertz_game_free(game);
}
END_TEST

START_TEST(only_the_named_moves_are_searched) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game = game_at("W/o/oo/oooo/1oooo 0/4/4 3/0/0 0/0/0 1", "");
    ck_assert_int_eq(ask(engine, game, 5000).lines[0].mate, 1);
    ZertzLimits *limits = limit_of(ZERTZ_LIMIT_DEPTH, 4);
    zertz_limits_set_moves(limits, "bd4-e1");
    ck_assert_str_eq(ask_with(engine, game, limits, true).best, "Bd4,e1");
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

START_TEST(a_third_standing_scores_as_a_draw) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game = game_at(CYCLE_START, CYCLE " Bc1 Bc4 xc4Bc2");
    Answer answer = ask(engine, game, 5000);
    ck_assert_str_eq(answer.lines[0].moves, "xc1Bc3");
    ck_assert_int_eq(answer.lines[0].score, 0);
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

/* 23 marbles between the cells that the one on e5 can land on. */
static const char LABYRINTH[] =
    "ooooo/ooGBoo/oBoGoBo/oBGWWGBo/oooWWWooo/1oBGWGGBo/2oBoGoBo/3ooBooo/4ooooo 0/0/0 0/0/0 0/0/0 1";

START_TEST(a_host_of_chains_is_no_trouble) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game = game_at(LABYRINTH, "");
    ck_assert_int_gt(count_moves(position_of(game)), 20000);
    ck_assert_int_eq(ask(engine, game, 50000).lines[0].mate, 1);
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

START_TEST(a_prepared_search_is_the_same_search) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game = game_at(NULL, "Wd4,a1 Bb3,g4");
    Answer started = ask(engine, game, 5000), prepared = {.game = game};
    ZertzLimits *limits = limit_of(ZERTZ_LIMIT_NODES, 5000);
    ck_assert(zertz_engine_clear(engine));
    ck_assert(zertz_engine_prepare(engine, game, limits, note_info, note_done, &prepared));
    ck_assert(!zertz_engine_clear(engine));
    ck_assert_int_eq(prepared.answers, 0);
    zertz_engine_wait(engine);
    ck_assert_str_eq(prepared.lines[0].moves, started.lines[0].moves);
    ck_assert_int_eq(prepared.lines[0].nodes, started.lines[0].nodes);

    ck_assert(zertz_engine_prepare(engine, game, limits, NULL, note_done, &prepared));
    zertz_engine_free(engine);
    ck_assert_int_eq(prepared.answers, 2);
    zertz_limits_free(limits);
    zertz_game_free(game);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "engine");
    TCase *alone = serial(tcase_create("one thread"));
    suite_add_tcase(suite, alone);
    tcase_add_loop_test(alone, a_search_repeats_exactly_on_either_kernel, 0, 6);
    tcase_add_loop_test(tests, threads_play_a_legal_game_on_any_budget, 0, 4);
    tcase_add_test(tests, a_running_search_refuses_changes);
    tcase_add_test(tests, only_the_named_moves_are_searched);
    tcase_add_test(tests, a_third_standing_scores_as_a_draw);
    tcase_add_test(alone, a_host_of_chains_is_no_trouble);
    tcase_add_test(tests, a_prepared_search_is_the_same_search);
    return suite;
}
