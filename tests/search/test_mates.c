/* A reported mate is a proof. */
#include "tests/search/asking.h"

/* Plain minimax: does `winner` win within `plies`? `budget` below zero voids the answer. */
static bool forced(const Position *position, int winner, int plies, long *budget) {
    if (position_lost(position)) return position->side != winner;
    bool attacking = position->side == winner;
    if (plies <= !attacking || --*budget < 0) return false;
    MoveWalk walk;
    moves_begin(&walk, position);
    for (Move move; moves_next(&walk, &move) && --*budget >= 0;) {
        Position next = position_after(position, move);
        if (forced(&next, winner, plies - 1, budget) == attacking) return attacking;
    }
    return !attacking;
}

START_TEST(short_mates_agree_with_minimax) {
    ZertzEngine *engine = small_engine();
    ck_assert(zertz_engine_set(engine, ZERTZ_OPTION_THREADS, _i));
    int wins = 0, losses = 0, open = 0;
    for (int seed = 0; seed < 180; seed++) {
        ZertzGame *game = game_near_end(seed, 1 + seed % 5);
        const Position *position = position_of(game);
        long budget = 150000;
        bool short_win = forced(position, position->side, 3, &budget);
        if (budget >= 0)
            ck_assert_int_eq(ask_mate(engine, game, 3, 100000).lines[0].mate > 0, short_win);
        open += budget >= 0 && !short_win;

        int mate = ask(engine, game, 5000).lines[0].mate;
        budget = 150000;
        bool confirmed = mate && forced(position, position->side ^ (mate < 0), abs(mate), &budget);
        ck_assert_msg(!mate || confirmed || budget < 0, "seed %d: false mate %d", seed, mate);
        wins += confirmed && mate > 1;
        losses += confirmed && mate < 0;
        zertz_game_free(game);
    }
    ck_assert_msg(wins >= 5 && losses >= 5 && open >= 5, "too few cases: %d, %d, %d", wins, losses,
                  open);
    zertz_engine_free(engine);
}
END_TEST

/* With far too few nodes to find it again, so the engine must remember it. */
static void play_out_win(ZertzEngine *engine, ZertzEngine *defender, ZertzGame *game, Answer answer,
                         uint64_t random) {
    int winner = (int)zertz_game_turn(game), last = zertz_game_length(game) + answer.lines[0].mate;
    for (;;) {
        ck_assert(zertz_game_play(game, answer.best));
        if (zertz_game_result(game) != ZERTZ_ONGOING) break;
        if (random % 2)
            play_random_move(game, &random);
        else
            ck_assert(zertz_game_play(game, ask(defender, game, 3000).best));
        answer = ask(engine, game, 1500);
    }
    ck_assert_int_eq(zertz_game_result(game), winner ? ZERTZ_PLAYER2_WINS : ZERTZ_PLAYER1_WINS);
    ck_assert_int_le(zertz_game_length(game), last);
}

START_TEST(an_announced_win_is_delivered_on_time) {
    ZertzEngine *engine = small_engine(), *defender = small_engine();
    int long_wins = 0;
    for (int seed = _i; seed < 96; seed += 12) {
        ZertzGame *game = game_with_rules(seed);
        Answer answer = {0};
        for (uint64_t random = (uint64_t)seed; zertz_game_result(game) == ZERTZ_ONGOING;) {
            answer = ask_mate(engine, game, 99, 6000);
            if (answer.lines[0].mate > 0) break;
            play_random_move(game, &random);
        }
        long_wins += answer.lines[0].mate >= 7;
        if (answer.lines[0].mate > 0)
            play_out_win(engine, defender, game, answer, (uint64_t)seed / 12);
        zertz_game_free(game);
    }
    ck_assert_int_ge(long_wins, 1);
    zertz_engine_free(engine);
    zertz_engine_free(defender);
}
END_TEST

START_TEST(each_of_several_lines_is_whole_and_its_own) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game = game_near_end(_i, 4 + _i % 5);
    zertz_engine_set(engine, ZERTZ_OPTION_MULTIPV, 4);
    Answer answer = ask_with(engine, game, limit_of(ZERTZ_LIMIT_DEPTH, 3), true);
    for (int i = 1; i < 4 && *answer.lines[i].moves; i++)
        for (int j = 0; j < i; j++)
            ck_assert_int_ne(strncmp(answer.lines[i].moves, answer.lines[j].moves,
                                     strcspn(answer.lines[i].moves, " ") + 1),
                             0);
    ck_assert(*answer.lines[3].moves || count_moves(position_of(game)) < 50);
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

/* From the engine's own games. The loser gets to place a marble, and each placement loses. */
static const char *const QUIET_WINS[] = {
    "//2oo/1ooGo1o/1oooooooo/1ooooGooo/3oooooo/4ooooo/5ooo 0/2/1 3/2/4 3/2/5 2",
    "1oW/1ooo/1ooo/1ooo/1oBoo/2ooooo/3o1ooo/6o 1/3/0 3/1/5 1/4/4 1",
    "1ooo/ooooo/1ooWoo/oooooo/2oooo/2o1ooo/6o 2/6/7 2/0/0 1/2/3 2",
};

/* By `go` and by `go mate`, with one thread and then with two. */
START_TEST(a_quiet_win_is_proven_and_delivered) {
    enum { NODES = 1000000 };
    ZertzEngine *engine = small_engine(), *defender = small_engine();
    ck_assert(zertz_engine_set(engine, ZERTZ_OPTION_THREADS, 1 + _i / (2 * COUNT(QUIET_WINS))));
    ZertzGame *game = game_at(QUIET_WINS[_i / 2 % COUNT(QUIET_WINS)], "");
    Answer answer = _i % 2 ? ask_mate(engine, game, 99, NODES) : ask(engine, game, NODES / 5);
    ck_assert_int_gt(answer.lines[0].mate, 0);
    play_out_win(engine, defender, game, answer, (uint64_t)_i / 2);
    zertz_game_free(game);
    zertz_engine_free(engine);
    zertz_engine_free(defender);
}
END_TEST

/* The win leads back to the first position, which then has stood twice. */
START_TEST(an_announced_win_outlasts_a_repetition) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game = game_at("/W1B/Woo/2WW/3o/3WW// 0/0/0 0/4/4 0/4/5 2", "Ge3 xe3Wc2");
    int plies = ask(engine, game, 400000).lines[0].mate;
    ck_assert_int_gt(plies, 2);
    ck_assert(zertz_game_play(game, "xb1Gd3 Wb1"));
    int left = ask(engine, game, 5000).lines[0].mate;
    ck_assert(0 < left && left <= plies - 2);
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

/* The defender has a choice of jumps, and the other one loses to a run of its own. */
START_TEST(an_ordinary_search_finds_a_win_that_branches) {
    ZertzEngine *engine = small_engine();
    ZertzGame *game = game_at(
        "o2oo/ooooo/1oooooo/2oooWoo/2ooWoooo/2ooooooo/3ooooo/3oooooo/4o1o1o 0/5/7 3/0/0 1/3/3 1",
        "");
    ck_assert_int_gt(ask(engine, game, 40000).lines[0].mate, 0);
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

/* The least Hash holds about two thousand rules, which this proof overfills on its way. */
START_TEST(the_search_goes_on_when_its_proofs_fill_their_memory) {
    ZertzEngine *engine = small_engine();
    ck_assert(zertz_engine_set(engine, ZERTZ_OPTION_HASH, 1));
    ck_assert(zertz_engine_set(engine, ZERTZ_OPTION_THREADS, _i));
    ZertzGame *game = game_at("oooo/ooooo/oooBo/1ooooo/2oooo 6/8/9 0/0/0 0/0/0 2", "");
    ck_assert_int_gt(ask_mate(engine, game, 99, 20000000).lines[0].mate, 0);
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "mates");
    TCase *threads = tcase_create("two threads");
    suite_add_tcase(suite, threads);
    tcase_add_loop_test(threads, short_mates_agree_with_minimax, 2, 3);
    tcase_add_loop_test(serial(tests), short_mates_agree_with_minimax, 1, 2);
    tcase_add_loop_test(tests, an_announced_win_is_delivered_on_time, 0, 12);
    tcase_add_loop_test(tests, each_of_several_lines_is_whole_and_its_own, 0, 24);
    tcase_add_loop_test(tests, a_quiet_win_is_proven_and_delivered, 0, 2 * COUNT(QUIET_WINS));
    tcase_add_loop_test(threads, a_quiet_win_is_proven_and_delivered, 2 * COUNT(QUIET_WINS),
                        2 * COUNT(QUIET_WINS) + 4);
    tcase_add_test(tests, an_announced_win_outlasts_a_repetition);
    tcase_add_test(tests, an_ordinary_search_finds_a_win_that_branches);
    tcase_add_loop_test(tests, the_search_goes_on_when_its_proofs_fill_their_memory, 1, 2);
    tcase_add_loop_test(threads, the_search_goes_on_when_its_proofs_fill_their_memory, 2, 3);
    return suite;
}
