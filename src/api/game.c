#include "api/game.h"

#include <stdlib.h>

#include "notation/game_rules.h"
#include "notation/letters.h"
#include "notation/move_read.h"
#include "notation/zip.h"
#include "rules/moves.h"
#include "search/kernels.h"

_Static_assert((int)ZERTZ_MOVE_SIZE == MOVE_SIZE && (int)ZERTZ_POSITION_SIZE == ZIP_SIZE,
               "callers' buffers must hold what the notation writes");

static const Position *now(const ZertzGame *game) { return history_now(&game->history); }

static void apply_isolation_rule(ZertzGame *game) {
    for (int i = 0; i < game->history.count; i++) {
        Position *position = &game->history.turns[i].position;
        position->optional_isolation = game->optional_isolation;
        position->key = position_compute_key(position);
    }
}

static void start_from(ZertzGame *game, Position position, Board board) {
    game->history.turns[0] = (Turn){.position = position};
    game->history.count = 1;
    game->board = board;
    apply_isolation_rule(game);
}

static bool reserve_tokens(ZertzGame *game, int count) {
    if (count <= game->token_capacity) return true;
    void *tokens = realloc(game->tokens, 2 * (size_t)count * sizeof *game->tokens);
    if (!tokens) return false;
    game->tokens = tokens;
    game->token_capacity = 2 * count;
    return true;
}

ZertzGame *zertz_game_new(void) {
    ZertzGame *game = calloc(1, sizeof *game);
    if (!game || !history_push(&game->history, &(Turn){0})) {
        free(game);
        return NULL;
    }
    game->chosen_variant = VARIANT_UNCHOSEN;
    zertz_game_restart(game);
    return game;
}

ZertzGame *zertz_game_copy(const ZertzGame *game) {
    ZertzGame *copy = malloc(sizeof *copy);
    if (!copy) return NULL;
    *copy = *game;
    copy->history = (History){0};
    copy->tokens = NULL;
    copy->token_capacity = 0;
    int length = zertz_game_length(game);
    if (!history_copy(&copy->history, &game->history) || !reserve_tokens(copy, length)) {
        zertz_game_free(copy);
        return NULL;
    }
    if (length > 0) memcpy(copy->tokens, game->tokens, (size_t)length * sizeof *game->tokens);
    return copy;
}

void zertz_game_free(ZertzGame *game) {
    if (!game) return;
    history_free(&game->history);
    free(game->tokens);
    free(game);
}

const char *zertz_game_error(const ZertzGame *game) { return game->problem.text; }

bool zertz_game_set_rule(ZertzGame *game, ZertzRule rule, const char *value) {
    if ((unsigned)rule > ZERTZ_RULE_ISOLATION) return problem_set(&game->problem, "no such rule");
    int index;
    if (!game_rule_read((GameRule)rule, value, &index, &game->problem)) return false;
    if (rule == ZERTZ_RULE_ISOLATION) {
        game->optional_isolation = index;
        apply_isolation_rule(game);
        return true;
    }
    if (rule == ZERTZ_RULE_BOARD) game->chosen_board = (Board)index;
    if (rule == ZERTZ_RULE_VARIANT) game->chosen_variant = index;
    zertz_game_restart(game);
    return true;
}

const char *zertz_game_rule(const ZertzGame *game, ZertzRule rule) {
    switch (rule) {
    case ZERTZ_RULE_BOARD: return game_rule_name(RULE_BOARD, game->board);
    case ZERTZ_RULE_VARIANT: return game_rule_name(RULE_VARIANT, now(game)->variant);
    case ZERTZ_RULE_ISOLATION: return game_rule_name(RULE_ISOLATION, game->optional_isolation);
    }
    return NULL;
}

void zertz_game_restart(ZertzGame *game) {
    Variant variant = game->chosen_variant == BLITZ ? BLITZ : STANDARD;
    start_from(game, position_start(game->chosen_board, variant), game->chosen_board);
}

bool zertz_game_set_position(ZertzGame *game, const char *zip) {
    Position position;
    Board board = game->chosen_board;
    if (!zip_read(zip, game->chosen_variant, &board, &position, &game->problem)) return false;
    start_from(game, position, board);
    return true;
}

void zertz_game_position(const ZertzGame *game, char zip[ZERTZ_POSITION_SIZE]) {
    zip_write(now(game), game->board, zip);
}

bool game_read_move(const ZertzGame *game, const WrittenMove *written, Turn *turn,
                    Problem *problem) {
    if (history_outcome(&game->history) != DRAWN_BY_REPETITION)
        return move_read_in_game(written, &game->history, game->board, turn, problem);
    problem_set(problem, "the game is over");
    problem_blame(problem, "illegal move", written->start, (size_t)(written->end - written->start));
    return false;
}

bool game_push(ZertzGame *game, const Turn *turn) {
    int index = zertz_game_length(game);
    if (!reserve_tokens(game, index + 1) || !history_push(&game->history, turn))
        return problem_set(&game->problem, "out of memory");
    move_write_token(&game->history.turns[index].position, game->board, turn->move, &turn->chain,
                     game->tokens[index]);
    return true;
}

void game_forget_first(ZertzGame *game, int count) {
    if (!count) return;
    Turn *turns = game->history.turns;
    game->history.count -= count;
    memmove(turns, turns + count, (size_t)game->history.count * sizeof *turns);
    turns[0] = (Turn){.position = turns[0].position};
    memmove(game->tokens, game->tokens + count,
            (size_t)zertz_game_length(game) * sizeof *game->tokens);
}

static bool play_one(ZertzGame *game, const WrittenMove *written) {
    Turn turn;
    return move_read_in_game(written, &game->history, game->board, &turn, &game->problem) &&
           game_push(game, &turn);
}

bool zertz_game_play(ZertzGame *game, const char *moves) {
    int count = game->history.count;
    for (WrittenMove written; move_scan(&moves, &written);) {
        if (play_one(game, &written)) continue;
        game->history.count = count;
        return false;
    }
    return true;
}

bool zertz_game_undo(ZertzGame *game) {
    if (!zertz_game_length(game))
        return problem_set(&game->problem, "there is no move to take back");
    game->history.count--;
    return true;
}

bool game_scan_one(const char *text, WrittenMove *written, Problem *problem) {
    WrittenMove another;
    const char *rest = text;
    if (move_scan(&rest, written) && !move_scan(&rest, &another)) return true;
    problem_set(problem, "expected one move, such as Wd4,a1 or xd1Gd3");
    problem_blame(problem, "illegal move", text, strlen(text));
    return false;
}

void game_spell(const ZertzGame *game, const Turn *turn, ZertzStyle style, char out[MOVE_SIZE]) {
    (style == ZERTZ_STYLE_ZEN ? move_write_zen : move_write_token)(now(game), game->board,
                                                                   turn->move, &turn->chain, out);
}

bool zertz_game_check(ZertzGame *game, const char *move, ZertzStyle style,
                      char out[ZERTZ_MOVE_SIZE]) {
    WrittenMove written;
    Turn turn;
    if (!game_scan_one(move, &written, &game->problem) ||
        !game_read_move(game, &written, &turn, &game->problem))
        return false;
    if (out) game_spell(game, &turn, style, out);
    return true;
}

void zertz_game_moves(const ZertzGame *game, ZertzMoveVisitor *visit, void *context) {
    if (history_outcome(&game->history) != ONGOING) return;
    MoveWalk walk;
    moves_begin(&walk, now(game));
    for (Move move; moves_next(&walk, &move);) {
        char token[MOVE_SIZE];
        move_write_token(now(game), game->board, move, &walk.jumps.chain, token);
        if (!visit(token, context)) return;
    }
}

int zertz_game_length(const ZertzGame *game) { return game->history.count - 1; }

const char *zertz_game_move(const ZertzGame *game, int index) {
    return index >= 0 && index < zertz_game_length(game) ? game->tokens[index] : NULL;
}

ZertzOwner zertz_game_turn(const ZertzGame *game) { return (ZertzOwner)now(game)->side; }

ZertzResult zertz_game_result(const ZertzGame *game) {
    switch (history_outcome(&game->history)) {
    case ONGOING: return ZERTZ_ONGOING;
    case FIRST_WINS: return ZERTZ_PLAYER1_WINS;
    case SECOND_WINS: return ZERTZ_PLAYER2_WINS;
    default: return ZERTZ_DRAW;
    }
}

char zertz_game_cell(const ZertzGame *game, const char *cell) {
    if (strlen(cell) != 2) return 0;
    int index = board_cell(game->board, ascii_lower(cell[0]) - 'a', cell[1] - '0');
    if (index == NO_CELL) return 0;
    if (!bits_has(now(game)->rings, index)) return '.';
    if (bits_has(position_vacant(now(game)), index)) return 'o';
    return COLOUR_LETTERS[position_colour_at(now(game), index)];
}

int zertz_game_marbles(const ZertzGame *game, ZertzOwner owner, ZertzColour colour) {
    bool exists = (unsigned)owner <= ZERTZ_POOL && (unsigned)colour <= ZERTZ_BLACK;
    return exists ? now(game)->owned[owner][colour] : 0;
}

int zertz_game_goal(const ZertzGame *game, ZertzColour colour) {
    return variant_goal(now(game)->variant, (int)colour);
}

int zertz_game_goal_of_each(const ZertzGame *game) {
    return variant_goal_of_each(now(game)->variant);
}

uint64_t zertz_game_perft(const ZertzGame *game, int depth, ZertzPoll *keep_going, void *context) {
    if (depth > 0 && history_outcome(&game->history) != ONGOING) return 0;
    PerftControl control = {.keep_going = keep_going, .context = context};
    if (depth > ZERTZ_MAX_PERFT_DEPTH) depth = ZERTZ_MAX_PERFT_DEPTH;
    return kernels_choose()->perft(now(game), depth, &control);
}
