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

#endif
