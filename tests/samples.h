/* Positions for tests of the library: written out, or made by seeded random play. */
#ifndef TESTS_SAMPLES_H
#define TESTS_SAMPLES_H

#include "api/game.h"
#include "rules/mix.h"
#include "rules/moves.h"
#include "tests/runner.h"

/* Four moves that lead back to where they start. */
#define CYCLE_START "/B2B/ooBo/1G1BGB/// 0/0/0 0/0/2 0/0/2 1"
#define CYCLE "Bc1 Bc4 xc4Bc2 xc1Bc3"

static inline const Position *position_of(const ZertzGame *game) {
    return history_now(&game->history);
}

/* `zip` may be NULL for the start on 37 rings. */
static inline ZertzGame *game_at(const char *zip, const char *moves) {
    ZertzGame *game = zertz_game_new();
    ck_assert_msg((!zip || zertz_game_set_position(game, zip)) && zertz_game_play(game, moves),
                  "%s", zertz_game_error(game));
    return game;
}

static inline int count_moves(const Position *position) {
    MoveWalk walk;
    int count = 0;
    moves_begin(&walk, position);
    for (Move move; moves_next(&walk, &move);) count++;
    return count;
}

static inline Move nth_move(const Position *position, int index) {
    MoveWalk walk;
    Move move = move_none();
    moves_begin(&walk, position);
    for (; index >= 0; index--) moves_next(&walk, &move);
    return move;
}

static inline void play_move(ZertzGame *game, Move move) {
    char token[MOVE_SIZE];
    move_write_token(position_of(game), game->board, move, NULL, token);
    ck_assert_msg(zertz_game_play(game, token), "%s", zertz_game_error(game));
}

/* Mostly avoids giving a jump, so that boards fill up and pools run out. */
static inline void play_random_move(ZertzGame *game, uint64_t *random) {
    const Position *position = position_of(game);
    int count = count_moves(position);
    Move move = move_none();
    for (int tries = 1 + random_below(random, 5); tries > 0; tries--) {
        move = nth_move(position, random_below(random, count));
        Position next = position_after(position, move);
        if (!position_jumpers(&next)) break;
    }
    play_move(game, move);
}

/* Twelve seeds in a row cover every board, variant and isolation rule. */
static inline ZertzGame *game_with_rules(int seed) {
    static const char *const BOARD_NAMES[] = {"37", "48", "61"};
    ZertzGame *game = zertz_game_new();
    zertz_game_set_rule(game, ZERTZ_RULE_BOARD, BOARD_NAMES[seed % 3]);
    zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, seed / 3 % 2 ? "blitz" : "standard");
    zertz_game_set_rule(game, ZERTZ_RULE_ISOLATION, seed / 6 % 2 ? "optional" : "automatic");
    return game;
}

/* Calls `check` at each unfinished position of a random game. */
static inline void along_random_game(int seed, void (*check)(ZertzGame *game)) {
    ZertzGame *game = game_with_rules(seed);
    for (uint64_t random = (uint64_t)seed; zertz_game_result(game) == ZERTZ_ONGOING;) {
        check(game);
        play_random_move(game, &random);
    }
    zertz_game_free(game);
}

/* A random game, taken back to `plies` before its end. */
static inline ZertzGame *game_near_end(int seed, int plies) {
    ZertzGame *game = game_with_rules(seed);
    for (uint64_t random = (uint64_t)seed; zertz_game_result(game) == ZERTZ_ONGOING;)
        play_random_move(game, &random);
    while (plies-- > 0) zertz_game_undo(game);
    return game;
}

static inline TCase *suite_with_case(Suite **suite, const char *name) {
    TCase *tests = tcase_create(name);
    *suite = suite_create(name);
    tcase_set_timeout(tests, 120);
    suite_add_tcase(*suite, tests);
    return tests;
}

#endif
