#include "selfplay/lesson.h"

#include <inttypes.h>
#include <string.h>

#include "rules/mix.h"

enum { MOST_RANDOM_PLIES = 24, LONGEST_GAME = 100, MOST_NOTES = 1000, LINE_SIZE = 1024 };
enum { TAKE_BACKS = 3, DRAWS = 8, MOST_SACRIFICES = 6, ONE_BLITZ_IN = 6 };

typedef struct {
    char zip[ZERTZ_POSITION_SIZE], best[ZERTZ_MOVE_SIZE];
    int score, mate;
    ZertzOwner side;
    bool played; /* it stood in the game itself, and so shares its result */
} Note;

typedef struct {
    const School *school;
    ZertzGame *game;
    uint64_t random;
    Note last; /* the last search, and its line */
    char line[LINE_SIZE];
    int count;
    Note notes[MOST_NOTES];
} Lesson;

static void on_info(const ZertzInfo *info, void *context) {
    Lesson *lesson = context;
    lesson->last.score = (int)zertz_info_get(info, ZERTZ_INFO_CP);
    lesson->last.mate = (int)zertz_info_get(info, ZERTZ_INFO_MATE);
    snprintf(lesson->line, sizeof lesson->line, "%s", zertz_info_line(info));
    if (lesson->last.mate) zertz_engine_stop(lesson->school->engine);
}

static void on_done(const char *best, const char *reply, void *context) {
    (void)reply;
    snprintf(((Lesson *)context)->last.best, ZERTZ_MOVE_SIZE, "%s", best);
}

static void search(Lesson *lesson) {
    const School *school = lesson->school;
    lesson->last = (Note){.side = zertz_game_turn(lesson->game)};
    zertz_game_position(lesson->game, lesson->last.zip);
    zertz_engine_prepare(school->engine, lesson->game, school->limits, on_info, on_done, lesson);
    zertz_engine_wait(school->engine);
}

static bool is_placement(const char *move) { return *move && strchr("WGB", *move); }

/* No position with a jump due is ever evaluated. */
static void keep(Lesson *lesson, const Note *note) {
    if (is_placement(note->best) && lesson->count < MOST_NOTES)
        lesson->notes[lesson->count++] = *note;
}

typedef struct {
    uint64_t *random;
    int seen;
    char moves[DRAWS][ZERTZ_MOVE_SIZE];
} Draw;

static bool draw_moves(const char *move, void *context) {
    Draw *draw = context;
    int at = random_below(draw->random, ++draw->seen);
    if (draw->seen <= DRAWS) memmove(draw->moves[draw->seen - 1], draw->moves[at], ZERTZ_MOVE_SIZE);
    if (at < DRAWS) snprintf(draw->moves[at], ZERTZ_MOVE_SIZE, "%s", move);
    return true;
}

static bool note_jump(const char *move, void *context) {
    *(bool *)context = *move == 'x';
    return false;
}

static bool jump_is_due(const ZertzGame *game) {
    bool due = false;
    zertz_game_moves(game, note_jump, &due);
    return due;
}

typedef enum { ANY_MOVE, CALM_MOVE, SACRIFICE } Wish;

/* Plays a random move, of the kind wished for if one of a few is. */
static void play_at_random(Lesson *lesson, Wish wish) {
    Draw draw = {.random = &lesson->random};
    zertz_game_moves(lesson->game, draw_moves, &draw);
    for (int i = (draw.seen < DRAWS ? draw.seen : DRAWS) - 1; i >= 0; i--) {
        if (!zertz_game_play(lesson->game, draw.moves[i]) || !i || wish == ANY_MOVE ||
            jump_is_due(lesson->game) == (wish == SACRIFICE))
            return;
        zertz_game_undo(lesson->game);
    }
}

static bool ongoing(const ZertzGame *game) { return zertz_game_result(game) == ZERTZ_ONGOING; }

static void play_due_jumps(Lesson *lesson) {
    while (ongoing(lesson->game) && jump_is_due(lesson->game)) play_at_random(lesson, ANY_MOVE);
}

/* Each move of a run expects the same end. */
static bool is_noted(const Lesson *lesson) {
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(lesson->game, zip);
    for (int i = 0; i < lesson->count; i++)
        if (!strcmp(lesson->notes[i].zip, zip)) return true;
    return false;
}

/* Notes where a side trip has led, and goes back to the game. */
static void end_trip(Lesson *lesson, int length) {
    play_due_jumps(lesson);
    if (ongoing(lesson->game) && zertz_game_length(lesson->game) > length && !is_noted(lesson)) {
        search(lesson);
        keep(lesson, &lesson->last);
    }
    while (zertz_game_length(lesson->game) > length) zertz_game_undo(lesson->game);
}

/* The search evaluates the ends of its lines, and thousands of moves that nobody would play. */
static void take_side_trips(Lesson *lesson) {
    int length = zertz_game_length(lesson->game);
    if (strchr(lesson->line, ' ') && zertz_game_play(lesson->game, lesson->line))
        end_trip(lesson, length);
    play_at_random(lesson, CALM_MOVE);
    end_trip(lesson, length);
    if (random_below(&lesson->random, 2)) return;
    for (int left = 1 + random_below(&lesson->random, MOST_SACRIFICES); left > 0; left--) {
        play_at_random(lesson, left > 1 ? SACRIFICE : ANY_MOVE);
        play_due_jumps(lesson);
    }
    end_trip(lesson, length);
}

/* A move that is refuted at once is noted and taken back: the table remembers why, and the game
 * gets further. Returns the search that chose the move; `last` is the one after it. */
static Note play_move(Lesson *lesson, Note choice) {
    for (int take_backs = 0;; take_backs++) {
        zertz_game_play(lesson->game, choice.best);
        if (!ongoing(lesson->game)) return choice;
        search(lesson);
        if (lesson->last.mate <= 0 || choice.mate || !is_placement(choice.best) ||
            take_backs == TAKE_BACKS)
            return choice;
        keep(lesson, &lesson->last);
        zertz_game_undo(lesson->game);
        search(lesson);
        choice = lesson->last;
    }
}

/* A proven win ends the game. */
static ZertzResult play_out(Lesson *lesson) {
    if (ongoing(lesson->game)) search(lesson);
    while (ongoing(lesson->game) && zertz_game_length(lesson->game) < LONGEST_GAME) {
        Note choice = lesson->last;
        if (choice.mate > 0) {
            keep(lesson, &choice);
            return choice.side == ZERTZ_PLAYER1 ? ZERTZ_PLAYER1_WINS : ZERTZ_PLAYER2_WINS;
        }
        if (is_placement(choice.best)) take_side_trips(lesson);
        choice = play_move(lesson, choice);
        choice.played = true;
        keep(lesson, &choice);
    }
    return zertz_game_result(lesson->game);
}

static void open_at_random(Lesson *lesson) {
    static const char *const BOARDS[] = {"37", "48", "61"};
    uint64_t *random = &lesson->random;
    zertz_game_set_rule(lesson->game, ZERTZ_RULE_BOARD, BOARDS[random_below(random, 3)]);
    zertz_game_set_rule(lesson->game, ZERTZ_RULE_VARIANT,
                        random_below(random, ONE_BLITZ_IN) ? "standard" : "blitz");
    for (int plies = 1 + random_below(random, 1 + random_below(random, MOST_RANDOM_PLIES));
         plies > 0; plies--)
        play_at_random(lesson, ANY_MOVE);
}

static const char *result_for(const Note *note, ZertzResult result) {
    if (!note->played) return "-";
    if (result != ZERTZ_PLAYER1_WINS && result != ZERTZ_PLAYER2_WINS) return "0.5";
    return (result == ZERTZ_PLAYER1_WINS) == (note->side == ZERTZ_PLAYER1) ? "1" : "0";
}

int lesson_play(const School *school, int64_t number, FILE *file) {
    Lesson lesson = {.school = school,
                     .game = school->game,
                     .random = mix(mix(school->seed) + (uint64_t)number)};
    zertz_engine_clear(school->engine);
    open_at_random(&lesson);
    ZertzResult result = play_out(&lesson);
    for (const Note *note = lesson.notes; note < lesson.notes + lesson.count; note++)
        fprintf(file, "%" PRId64 "\t%s\t%s\t%s%d\t%s\t%s\n", number,
                zertz_game_rule(lesson.game, ZERTZ_RULE_VARIANT), note->zip, note->mate ? "M" : "",
                note->mate ? note->mate : note->score, note->best, result_for(note, result));
    return lesson.count;
}
