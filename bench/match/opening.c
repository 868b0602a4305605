#include "bench/match/opening.h"

#include "api/game.h"
#include "base/memory.h"
#include <stdlib.h>
#include <string.h>

enum { ZIP_FIELDS = 5 };

int board_index(const char *name) {
    int board;
    return game_rule_read(RULE_BOARD, name, &board, &(Problem){0}) ? board : -1;
}

bool opening_names_board(const char *text) {
    return strspn(text, "0123456789") == 2 && strcspn(text, " ") == 2;
}

static char *take_words(char **cursor, int count) {
    char *words = *cursor;
    for (int i = 1; i < count && strchr(*cursor, ' '); i++) *cursor = strchr(*cursor, ' ') + 1;
    text_next_word(cursor);
    return words;
}

static bool set_up(ZertzGame *game, char *cursor, const char *board, const char *variant) {
    if (opening_names_board(cursor)) board = take_words(&cursor, 1);
    if (!zertz_game_set_rule(game, ZERTZ_RULE_BOARD, board)) return false;
    if (variant && !zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, variant)) return false;
    bool has_zip = memchr(cursor, '/', strcspn(cursor, " "));
    if (has_zip && !zertz_game_set_position(game, take_words(&cursor, ZIP_FIELDS))) return false;
    return zertz_game_play(game, cursor);
}

ZertzGame *opening_parse(const char *text, const char *board, const char *variant,
                         Problem *problem) {
    ZertzGame *game = allocated(zertz_game_new());
    char *copy = allocated(strdup(text));
    text_tidy(copy);
    bool legal = set_up(game, copy, board, variant);
    free(copy);
    if (legal && zertz_game_result(game) == ZERTZ_ONGOING) return game;
    problem_set(problem, "%s", legal ? "that game is over" : zertz_game_error(game));
    zertz_game_free(game);
    return NULL;
}

ZertzGame *opening_rewind(const ZertzGame *game) {
    ZertzGame *copy = allocated(zertz_game_copy(game));
    while (zertz_game_length(copy)) zertz_game_undo(copy);
    return copy;
}

bool opening_is_start(const ZertzGame *game) {
    const Position *now = history_now(&game->history);
    return now->key == position_start(game->board, now->variant).key;
}

char *opening_describe(const ZertzGame *game) {
    char *text = formatted("%s", zertz_game_rule(game, ZERTZ_RULE_BOARD)), zip[ZERTZ_POSITION_SIZE];
    ZertzGame *start = opening_rewind(game);
    zertz_game_position(start, zip);
    if (!opening_is_start(start)) append_text(&text, " ", zip);
    for (int i = 0; i < zertz_game_length(game); i++)
        append_text(&text, " ", zertz_game_move(game, i));
    zertz_game_free(start);
    return text;
}
