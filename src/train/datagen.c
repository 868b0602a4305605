#include "train/datagen.h"

#include <inttypes.h>
#include <string.h>

#include "client/local.h"
#include "rules/mix.h"

enum { MOST_RANDOM_PLIES = 24, LONGEST_GAME = 100, MOST_NOTES = 1000 };
enum { TAKE_BACKS = 3, DRAWS = 8, MOST_SACRIFICES = 6, ONE_BLITZ_IN = 6 };

typedef struct {
    char zip[ZERTZ_POSITION_SIZE], best[ZERTZ_MOVE_SIZE];
    int score, mate;
    ZertzOwner side;
    bool played; /* it stood in the game itself, and so shares its result */
} LabelledPosition;

typedef struct {
    const Datagen *datagen;
    ZertzGame *game;
    uint64_t random;
    LabelledPosition last; /* the last search, and its line */
    char line[LINE_SIZE];
    int count;
    LabelledPosition notes[MOST_NOTES];
} SelfPlayGame;

static void search(SelfPlayGame *play) {
    const Datagen *datagen = play->datagen;
    LocalAnswer answer = local_search(datagen->engine, play->game,
                                      (LocalQuery){.nodes = datagen->nodes, .until_proof = true});
    play->last = (LabelledPosition){
        .score = (int)answer.cp, .mate = (int)answer.mate, .side = zertz_game_turn(play->game)};
    zertz_game_position(play->game, play->last.zip);
    memcpy(play->last.best, answer.move, sizeof answer.move);
    memcpy(play->line, answer.line, sizeof answer.line);
}

static bool is_placement(const char *move) { return *move && strchr("WGB", *move); }

/* No position with a jump due is ever evaluated. */
static void keep(SelfPlayGame *play, const LabelledPosition *note) {
    if (is_placement(note->best) && play->count < MOST_NOTES) play->notes[play->count++] = *note;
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

/* Plays a random move: of the wanted kind, if a few tries find one. */
static void play_at_random(SelfPlayGame *play, Wish wish) {
    Draw draw = {.random = &play->random};
    zertz_game_moves(play->game, draw_moves, &draw);
    for (int i = (draw.seen < DRAWS ? draw.seen : DRAWS) - 1; i >= 0; i--) {
        if (!zertz_game_play(play->game, draw.moves[i]) || !i || wish == ANY_MOVE ||
            jump_is_due(play->game) == (wish == SACRIFICE))
            return;
        zertz_game_undo(play->game);
    }
}

static bool ongoing(const ZertzGame *game) { return zertz_game_result(game) == ZERTZ_ONGOING; }

static void play_due_jumps(SelfPlayGame *play) {
    while (ongoing(play->game) && jump_is_due(play->game)) play_at_random(play, ANY_MOVE);
}

/* The moves of one run share the end of their principal variations. */
static bool is_noted(const SelfPlayGame *play) {
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(play->game, zip);
    for (int i = 0; i < play->count; i++)
        if (!strcmp(play->notes[i].zip, zip)) return true;
    return false;
}

/* Notes where a side line has led, and goes back to the game. */
static void end_side_line(SelfPlayGame *play, int length) {
    play_due_jumps(play);
    if (ongoing(play->game) && zertz_game_length(play->game) > length && !is_noted(play)) {
        search(play);
        keep(play, &play->last);
    }
    while (zertz_game_length(play->game) > length) zertz_game_undo(play->game);
}

/* The search evaluates the ends of its lines, and thousands of moves that nobody would play. */
static void label_side_lines(SelfPlayGame *play) {
    int length = zertz_game_length(play->game);
    if (strchr(play->line, ' ') && zertz_game_play(play->game, play->line))
        end_side_line(play, length);
    play_at_random(play, CALM_MOVE);
    end_side_line(play, length);
    if (random_below(&play->random, 2)) return;
    for (int left = 1 + random_below(&play->random, MOST_SACRIFICES); left > 0; left--) {
        play_at_random(play, left > 1 ? SACRIFICE : ANY_MOVE);
        play_due_jumps(play);
    }
    end_side_line(play, length);
}

/* A move that is refuted at once is noted and taken back: the table remembers why, and the game
 * gets further. Returns the search that chose the move; `last` is the one after it. */
static LabelledPosition play_move(SelfPlayGame *play, LabelledPosition choice) {
    for (int take_backs = 0;; take_backs++) {
        zertz_game_play(play->game, choice.best);
        if (!ongoing(play->game)) return choice;
        search(play);
        if (play->last.mate <= 0 || choice.mate || !is_placement(choice.best) ||
            take_backs == TAKE_BACKS)
            return choice;
        keep(play, &play->last);
        zertz_game_undo(play->game);
        search(play);
        choice = play->last;
    }
}

/* A proven win ends the game. */
static ZertzResult play_out(SelfPlayGame *play) {
    if (ongoing(play->game)) search(play);
    while (ongoing(play->game) && zertz_game_length(play->game) < LONGEST_GAME) {
        LabelledPosition choice = play->last;
        if (choice.mate > 0) {
            keep(play, &choice);
            return choice.side == ZERTZ_PLAYER1 ? ZERTZ_PLAYER1_WINS : ZERTZ_PLAYER2_WINS;
        }
        if (is_placement(choice.best)) label_side_lines(play);
        choice = play_move(play, choice);
        choice.played = true;
        keep(play, &choice);
    }
    return zertz_game_result(play->game);
}

static void open_at_random(SelfPlayGame *play) {
    static const char *const BOARDS[] = {"37", "48", "61"};
    uint64_t *random = &play->random;
    zertz_game_set_rule(play->game, ZERTZ_RULE_BOARD, BOARDS[random_below(random, 3)]);
    zertz_game_set_rule(play->game, ZERTZ_RULE_VARIANT,
                        random_below(random, ONE_BLITZ_IN) ? "standard" : "blitz");
    for (int plies = 1 + random_below(random, 1 + random_below(random, MOST_RANDOM_PLIES));
         plies > 0; plies--)
        play_at_random(play, ANY_MOVE);
}

static const char *result_for(const LabelledPosition *note, ZertzResult result) {
    if (!note->played) return "-";
    if (result != ZERTZ_PLAYER1_WINS && result != ZERTZ_PLAYER2_WINS) return "0.5";
    return (result == ZERTZ_PLAYER1_WINS) == (note->side == ZERTZ_PLAYER1) ? "1" : "0";
}

int datagen_play(const Datagen *datagen, int64_t number, FILE *file) {
    SelfPlayGame play = {.datagen = datagen,
                         .game = datagen->game,
                         .random = mix(mix(datagen->seed) + (uint64_t)number)};
    zertz_engine_clear(datagen->engine);
    open_at_random(&play);
    ZertzResult result = play_out(&play);
    for (const LabelledPosition *note = play.notes; note < play.notes + play.count; note++)
        fprintf(file, "%" PRId64 "\t%s\t%s\t%s%d\t%s\t%s\n", number,
                zertz_game_rule(play.game, ZERTZ_RULE_VARIANT), note->zip, note->mate ? "M" : "",
                note->mate ? note->mate : note->score, note->best, result_for(note, result));
    return play.count;
}
