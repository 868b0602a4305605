/* Where a pair of games starts. As text, an opening is "[BOARD] [ZIP] [MOVE]...". */
#ifndef BENCH_MATCH_OPENING_H
#define BENCH_MATCH_OPENING_H

#include "base/problem.h"
#include "notation/game_rules.h"
#include "rules/board.h"
#include "zertz/game.h"

/* The Board of that name, or -1. */
int board_index(const char *name);

/* A game after the opening's moves; NULL if they are illegal, or if they end it. `board` serves
 * where the text names none, and `variant` is NULL where none was chosen. */
ZertzGame *opening_parse(const char *text, const char *board, const char *variant,
                         Problem *problem);
bool opening_names_board(const char *text);
/* A game's opening in full, as text that the caller frees. */
char *opening_describe(const ZertzGame *game);

/* A copy of the game with all its moves taken back. */
ZertzGame *opening_rewind(const ZertzGame *game);
/* Is the position the start of its board and variant? */
bool opening_is_start(const ZertzGame *game);

#endif
