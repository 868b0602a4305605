/* Games for the tests of reviews. */
#ifndef TESTS_REVIEW_GAMES_H
#define TESTS_REVIEW_GAMES_H

#include "review/review.h"
#include "tests/runner.h"

/* `zip` may be NULL for the start. */
static inline ZertzGame *game_of(const char *board, const char *zip, const char *moves) {
    ZertzGame *game = zertz_game_new();
    ck_assert_msg(zertz_game_set_rule(game, ZERTZ_RULE_BOARD, board) &&
                      (!zip || zertz_game_set_position(game, zip)) && zertz_game_play(game, moves),
                  "%s", zertz_game_error(game));
    return game;
}

static inline Record *record_of(const char *zip, const char *moves) {
    ZertzGame *game = game_of("37", zip, moves);
    Record *record = record_new(game);
    zertz_game_free(game);
    return record;
}

#endif
