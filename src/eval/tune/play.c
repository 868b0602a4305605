/* Plays the engine against itself from random starts, and prints its calm positions. */
#include "api/game.h"
#include "eval/tune/tune.h"
#include "rules/mix.h"
#include "zertz/zertz.h"

enum { MOST_RANDOM_PLIES = 16, LONGEST_GAME = 120, HASH = 4, WON = 3000 };

typedef struct {
    uint64_t *random;
    int seen;
    char move[ZERTZ_MOVE_SIZE];
} Draw;

typedef struct {
    int score, mate;
    char move[ZERTZ_MOVE_SIZE];
} Answer;

typedef struct {
    char zip[ZERTZ_POSITION_SIZE];
    int side, score;
} Note;

static bool draw_move(const char *move, void *context) {
    Draw *draw = context;
    if (!random_below(draw->random, ++draw->seen))
        snprintf(draw->move, sizeof draw->move, "%s", move);
    return true;
}

static void start_at_random(ZertzGame *game, uint64_t *random) {
    static const char *const BOARD_NAMES[] = {"37", "48", "61"};
    zertz_game_set_rule(game, ZERTZ_RULE_BOARD, BOARD_NAMES[random_below(random, 3)]);
    zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, random_below(random, 6) ? "standard" : "blitz");
    for (int plies = 1 + random_below(random, 1 + random_below(random, MOST_RANDOM_PLIES));
         plies > 0; plies--) {
        Draw draw = {.random = random};
        zertz_game_moves(game, draw_move, &draw);
        zertz_game_play(game, draw.move);
    }
}

static void note_score(const ZertzInfo *info, void *context) {
    Answer *answer = context;
    answer->score = clamp_int((int)zertz_info_get(info, ZERTZ_INFO_CP), -WON, WON);
    answer->mate = (int)zertz_info_get(info, ZERTZ_INFO_MATE);
}

static void note_move(const char *best, const char *reply, void *context) {
    (void)reply;
    snprintf(((Answer *)context)->move, ZERTZ_MOVE_SIZE, "%s", best);
}

/* The evaluation is asked only where a player declines to give or take anything. */
static bool last_move_was_calm(const ZertzGame *game) {
    const Turn *last = &game->history.turns[game->history.count - 1];
    const Position *before = &last[-1].position;
    return last->move.kind == MOVE_PLACE && !position_is_sacrifice(before, last->move) &&
           !position_isolated_by(before, last->move.to, last->move.ring);
}

/* Returns the first player's result. The game is cut short at a proven mate. */
static double play_out(ZertzEngine *engine, ZertzGame *game, const ZertzLimits *limits, Note *notes,
                       int *count) {
    while (zertz_game_result(game) == ZERTZ_ONGOING && zertz_game_length(game) < LONGEST_GAME) {
        Answer answer = {0};
        Note *note = &notes[*count];
        zertz_engine_start(engine, game, limits, note_score, note_move, &answer);
        zertz_engine_wait(engine);
        zertz_game_position(game, note->zip);
        note->side = (int)zertz_game_turn(game);
        note->score = answer.score;
        zertz_game_play(game, answer.move);
        /* The loser's last moves give marbles away, but the position was calm all the same. */
        *count += last_move_was_calm(game) || (answer.mate < 0 && answer.move[0] != 'x');
        if (answer.mate) return (answer.mate > 0) != note->side;
    }
    ZertzResult result = zertz_game_result(game);
    return result == ZERTZ_PLAYER1_WINS ? 1 : result == ZERTZ_PLAYER2_WINS ? 0 : 0.5;
}

static void play_game(ZertzEngine *engine, ZertzGame *game, const ZertzLimits *limits,
                      uint64_t *random) {
    Note notes[LONGEST_GAME + 1];
    int count = 0;
    start_at_random(game, random);
    zertz_engine_clear(engine);
    double result = play_out(engine, game, limits, notes, &count);
    for (int i = 0; i < count; i++)
        printf("%s\t%s\t%d\t%g\n", zertz_game_rule(game, ZERTZ_RULE_VARIANT), notes[i].zip,
               notes[i].score, notes[i].side ? 1 - result : result);
}

int tune_play(int games, int nodes, uint64_t seed) {
    ZertzEngine *engine = zertz_engine_new();
    ZertzGame *game = zertz_game_new();
    ZertzLimits *limits = zertz_limits_new();
    bool working = engine && game && limits && zertz_engine_set(engine, ZERTZ_OPTION_HASH, HASH);
    uint64_t random = mix(seed);
    if (working) zertz_limits_set(limits, ZERTZ_LIMIT_NODES, nodes);
    fputs(SAMPLES_HEADER, stdout);
    for (; working && games > 0; games--) {
        play_game(engine, game, limits, &random);
        working = fflush(stdout) == 0;
    }
    if (!working) perror("tune_eval");
    zertz_limits_free(limits);
    zertz_game_free(game);
    zertz_engine_free(engine);
    return !working;
}
