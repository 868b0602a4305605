/* What the rest of the library sees of a game. */
#ifndef API_GAME_H
#define API_GAME_H

#include "notation/fault.h"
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
    Fault fault;
};

/* Checks one written move in the current position. A refusal quotes the text. */
bool game_read_move(const ZertzGame *game, const WrittenMove *written, Turn *turn, Fault *fault);
/* Scans text that must be exactly one move. A refusal quotes the text. */
bool game_scan_one(const char *text, WrittenMove *written, Fault *fault);
/* Spells a turn that was read in the current position. */
void game_spell(const ZertzGame *game, const Turn *turn, ZertzStyle style, char out[MOVE_SIZE]);

/* Has the game ended so that no move can follow? One can after a draw by repetition. */
bool game_is_closed(const ZertzGame *game);
/* Adds a turn that was read in the current position. False if memory runs out. */
bool game_push(ZertzGame *game, const Turn *turn);
/* Makes the position after the first `count` moves the start. */
void game_forget_first(ZertzGame *game, int count);

#endif
