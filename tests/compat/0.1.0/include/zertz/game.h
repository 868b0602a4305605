/* A game: its rules, its position and the moves that led there.
 *
 * A function that returns false has changed nothing, and zertz_game_error() says why. */
#ifndef ZERTZ_GAME_H
#define ZERTZ_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "zertz/export.h"

typedef struct ZertzGame ZertzGame;

/* Buffer sizes that hold any move and any position, with the final NUL. */
enum { ZERTZ_MOVE_SIZE = 128, ZERTZ_POSITION_SIZE = 128 };

typedef enum { ZERTZ_WHITE, ZERTZ_GREY, ZERTZ_BLACK } ZertzColour;
typedef enum { ZERTZ_PLAYER1, ZERTZ_PLAYER2, ZERTZ_POOL } ZertzOwner;
typedef enum { ZERTZ_ONGOING, ZERTZ_PLAYER1_WINS, ZERTZ_PLAYER2_WINS, ZERTZ_DRAW } ZertzResult;

typedef enum {
    ZERTZ_RULE_BOARD,    /* "37" (the default), "48" or "61" */
    ZERTZ_RULE_VARIANT,  /* "standard" (the default) or "extended"; "blitz" or "basic" */
    ZERTZ_RULE_ISOLATION /* "automatic" (the default) or "optional" */
} ZertzRule;

typedef enum {
    ZERTZ_STYLE_TOKEN, /* canonical: Wd4,a1 and xd1Gd3Wd5 */
    ZERTZ_STYLE_ZEN    /* zertz.app's: Wd4-a1 and Bd1xd3xd5+gw */
} ZertzStyle;

/* A game at the start, under the default rules. NULL if memory runs out, as for a copy. */
ZERTZ_API ZertzGame *zertz_game_new(void);
ZERTZ_API ZertzGame *zertz_game_copy(const ZertzGame *game);
ZERTZ_API void zertz_game_free(ZertzGame *game);

/* The last refusal, as one printable line that names the text at fault and the rule. */
ZERTZ_API const char *zertz_game_error(const ZertzGame *game);

/* Takes a value in any letter case. Setting the board or the variant restarts the game. */
ZERTZ_API bool zertz_game_set_rule(ZertzGame *game, ZertzRule rule, const char *value);
/* The rule in force, by its first name. A position can bring its own board and variant. */
ZERTZ_API const char *zertz_game_rule(const ZertzGame *game, ZertzRule rule);

/* Goes to the start of the chosen board and variant, and forgets the moves. */
ZERTZ_API void zertz_game_restart(ZertzGame *game);
/* Starts from a position in ZIP, and forgets the moves. */
ZERTZ_API bool zertz_game_set_position(ZertzGame *game, const char *zip);
ZERTZ_API void zertz_game_position(const ZertzGame *game, char zip[ZERTZ_POSITION_SIZE]);

/* Plays any number of moves, in any spelling: all of them, or none. A draw by repetition is the
 * one ending that moves may go on from, since real records do where nobody claimed it. */
ZERTZ_API bool zertz_game_play(ZertzGame *game, const char *moves);
/* Takes back the last move; false if there is none. */
ZERTZ_API bool zertz_game_undo(ZertzGame *game);
/* Is `move` exactly one legal move? If so, and `out` is not NULL, spells it in `style`. */
ZERTZ_API bool zertz_game_check(ZertzGame *game, const char *move, ZertzStyle style,
                                char out[ZERTZ_MOVE_SIZE]);

/* Calls `visit` with the token of each legal move, until it returns false. */
typedef bool ZertzMoveVisitor(const char *move, void *context);
ZERTZ_API void zertz_game_moves(const ZertzGame *game, ZertzMoveVisitor *visit, void *context);

/* The number of moves played, and the token of one (from 0; NULL past the last). The token lasts
 * until the game changes. */
ZERTZ_API int zertz_game_length(const ZertzGame *game);
ZERTZ_API const char *zertz_game_move(const ZertzGame *game, int index);

ZERTZ_API ZertzOwner zertz_game_turn(const ZertzGame *game);
ZERTZ_API ZertzResult zertz_game_result(const ZertzGame *game);

/* What a cell such as "d4" holds: 'W', 'G', 'B', 'o' for a vacant ring, '.' where the ring is
 * gone, or 0 if the board has no such cell. */
ZERTZ_API char zertz_game_cell(const ZertzGame *game, const char *cell);
ZERTZ_API int zertz_game_marbles(const ZertzGame *game, ZertzOwner owner, ZertzColour colour);
/* A player wins with this many marbles of one colour, or with that many of each. */
ZERTZ_API int zertz_game_goal(const ZertzGame *game, ZertzColour colour);
ZERTZ_API int zertz_game_goal_of_each(const ZertzGame *game);

/* Counts the sequences of `depth` whole turns. Draws end none of them, unless the game is drawn
 * already. A depth beyond ZERTZ_MAX_PERFT_DEPTH counts as that depth. If `keep_going` is not NULL
 * it is asked now and then, and once it returns false the count is cut short. */
enum { ZERTZ_MAX_PERFT_DEPTH = 64 };
typedef bool ZertzPoll(void *context);
ZERTZ_API uint64_t zertz_game_perft(const ZertzGame *game, int depth, ZertzPoll *keep_going,
                                    void *context);

#endif
