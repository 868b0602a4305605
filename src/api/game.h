/* What the rest of the library sees of a game. */
#ifndef API_GAME_H
#define API_GAME_H

#include "base/problem.h"
#include "notation/move_scan.h"
#include "notation/move_write.h"
#include "rules/history.h"
#include "zertz/game.h"

struct ZertzGame {
    History history;           /* never empty */
    char (*tokens)[MOVE_SIZE]; /* one for each move played */
    int token_capacity;
    Board board; /* names the cells; a position may have outgrown the chosen one */
    Board chosen_board;
    int chosen_variant; /* a Variant, or VARIANT_UNCHOSEN */
    bool optional_isolation;
    Problem problem;
};

/* A caller's text may be a string that the library returned, which the call itself then overwrites
 * or moves. So a public function either works on a copy of the text, for it to free (NULL if memory
 * runs out), or changes nothing and keeps its Problem apart until it has done with the text. */
char *game_copy_text(const char *text, Problem *problem);
/* Makes `problem` the object's `error`, and returns false. */
bool game_refuse(Problem *error, const Problem *problem);

/* Checks one written move in the current position. A refusal quotes the text. */
bool game_read_move(const ZertzGame *game, const WrittenMove *written, Turn *turn,
                    Problem *problem);
/* Scans text that must be exactly one move. A refusal quotes the text. */
bool game_scan_one(const char *text, WrittenMove *written, Problem *problem);
/* Spells a turn that was read in the current position. */
void game_spell(const ZertzGame *game, const Turn *turn, ZertzStyle style, char out[MOVE_SIZE]);

/* Adds a turn that was read in the current position. False if memory runs out. */
bool game_push(ZertzGame *game, const Turn *turn);
/* Makes the position after the first `count` moves the start. */
void game_forget_first(ZertzGame *game, int count);

#endif
