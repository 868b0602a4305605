/* Runs one search through the public API, and checks every line that it reports on the way. */
#ifndef TESTS_SEARCH_ASKING_H
#define TESTS_SEARCH_ASKING_H

#include <stdio.h>
#include <stdlib.h>

#include "tests/samples.h"
#include "zertz/zertz.h"

enum { KEPT_LINES = 8, LINE_SIZE = 2048 };

typedef struct {
    int mate, score;
    int64_t nodes;
    char moves[LINE_SIZE];
} Opinion;

typedef struct {
    const ZertzGame *game; /* NULL to leave the lines unchecked */
    Opinion lines[KEPT_LINES];
    char best[ZERTZ_MOVE_SIZE];
    int answers, bad_lines;
} Answer;

/* Is it legal, and does a mate's line end in that mate, at that ply? */
static inline bool line_is_sound(const ZertzGame *start, const Opinion *opinion) {
    ZertzGame *game = zertz_game_copy(start);
    bool sound = zertz_game_play(game, opinion->moves);
    int plies = zertz_game_length(game) - zertz_game_length(start);
    bool first_wins = (opinion->mate > 0) == (zertz_game_turn(start) == ZERTZ_PLAYER1);
    if (opinion->mate)
        sound = sound && plies == abs(opinion->mate) &&
                zertz_game_result(game) == (first_wins ? ZERTZ_PLAYER1_WINS : ZERTZ_PLAYER2_WINS);
    zertz_game_free(game);
    return sound && plies > 0;
}

static inline void note_info(const ZertzInfo *info, void *context) {
    Answer *answer = context;
    Opinion *opinion = &answer->lines[zertz_info_get(info, ZERTZ_INFO_MULTIPV) - 1];
    opinion->mate = (int)zertz_info_get(info, ZERTZ_INFO_MATE);
    opinion->score = (int)zertz_info_get(info, ZERTZ_INFO_CP);
    opinion->nodes = zertz_info_get(info, ZERTZ_INFO_NODES);
    snprintf(opinion->moves, sizeof opinion->moves, "%s", zertz_info_line(info));
    answer->bad_lines += answer->game && !line_is_sound(answer->game, opinion);
}

static inline void note_done(const char *best, const char *reply, void *context) {
    Answer *answer = context;
    (void)reply;
    snprintf(answer->best, sizeof answer->best, "%s", best ? best : "");
    answer->answers++;
}

/* Frees the limits. */
static inline Answer ask_with(ZertzEngine *engine, const ZertzGame *game, ZertzLimits *limits,
                              bool check_lines) {
    Answer answer = {.game = check_lines ? game : NULL};
    ck_assert(zertz_engine_start(engine, game, limits, note_info, note_done, &answer));
    zertz_engine_wait(engine);
    zertz_limits_free(limits);
    ck_assert_int_eq(answer.answers, 1);
    ck_assert_int_eq(answer.bad_lines, 0);
    ck_assert_msg(!strncmp(answer.lines[0].moves, answer.best, strlen(answer.best)),
                  "%s does not start %s", answer.best, answer.lines[0].moves);
    return answer;
}

static inline ZertzLimits *limit_of(ZertzLimit limit, double value) {
    ZertzLimits *limits = zertz_limits_new();
    zertz_limits_set(limits, limit, value);
    return limits;
}

static inline Answer ask(ZertzEngine *engine, const ZertzGame *game, int nodes) {
    return ask_with(engine, game, limit_of(ZERTZ_LIMIT_NODES, nodes), true);
}

static inline Answer ask_mate(ZertzEngine *engine, const ZertzGame *game, int plies, int nodes) {
    ZertzLimits *limits = limit_of(ZERTZ_LIMIT_NODES, nodes);
    zertz_limits_set(limits, ZERTZ_LIMIT_MATE, plies);
    return ask_with(engine, game, limits, true);
}

static inline ZertzEngine *small_engine(void) {
    ZertzEngine *engine = zertz_engine_new();
    ck_assert(zertz_engine_set(engine, ZERTZ_OPTION_HASH, 4));
    return engine;
}

#endif
