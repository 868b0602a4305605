/* A game under the table rules of the extended game: a marble that is picked must be played, a
 * jump may be overlooked, and the opponent may then demand that the move be taken back.
 *
 * A table is its starting position and a list of events, so playing that list again rebuilds it:
 *
 *     a move       in any spelling. It may be a placement although a jump is due.
 *     pick-white   the mover takes a marble in hand, and must place it; also -grey and -black
 *     demand       the opponent's placement is taken back, and the opponent must jump
 *     accept       it stands. A move or a pick says so too, but none can follow the game's end.
 *
 * A function that returns false has changed nothing, and zertz_table_error() says why. */
#ifndef ZERTZ_TABLE_H
#define ZERTZ_TABLE_H

#include "zertz/game.h"

typedef struct ZertzTable ZertzTable;

/* What the last event means for the player to move. */
typedef enum {
    ZERTZ_TABLE_FREE,
    ZERTZ_TABLE_MAY_DEMAND, /* the opponent has just overlooked a jump */
    ZERTZ_TABLE_MUST_JUMP,  /* after a demand */
    ZERTZ_TABLE_HOLDS_WHITE,
    ZERTZ_TABLE_HOLDS_GREY,
    ZERTZ_TABLE_HOLDS_BLACK
} ZertzTableState;

/* Copies the game, whose moves become the first events. NULL if memory runs out. */
ZERTZ_API ZertzTable *zertz_table_new(const ZertzGame *game);
ZERTZ_API void zertz_table_free(ZertzTable *table);
ZERTZ_API const char *zertz_table_error(const ZertzTable *table);

/* Plays any number of events, with spaces between: all of them, or none. */
ZERTZ_API bool zertz_table_play(ZertzTable *table, const char *events);
/* Forgets the last event; false if there is none. */
ZERTZ_API bool zertz_table_undo(ZertzTable *table);
/* The number of events, and the canonical text of one (from 0; NULL past the last). The text lasts
 * until the table changes. */
ZERTZ_API int zertz_table_length(const ZertzTable *table);
ZERTZ_API const char *zertz_table_event(const ZertzTable *table, int index);

ZERTZ_API ZertzTableState zertz_table_state(const ZertzTable *table);
/* The game's result, but ZERTZ_ONGOING for as long as the last move may be demanded back. */
ZERTZ_API ZertzResult zertz_table_result(const ZertzTable *table);
/* The board, the player to move and the moves that stand, those that overlooked a jump among them.
 * It follows the table, and lasts as long. */
ZERTZ_API const ZertzGame *zertz_table_game(const ZertzTable *table);

/* As zertz_game_check() and zertz_game_moves(), for the moves that the table allows now. */
ZERTZ_API bool zertz_table_check(ZertzTable *table, const char *move, ZertzStyle style,
                                 char out[ZERTZ_MOVE_SIZE]);
ZERTZ_API void zertz_table_moves(const ZertzTable *table, ZertzMoveVisitor *visit, void *context);

/* A new game that ends in the present position and has only legal moves, for an engine or a record:
 * it starts after the last overlooked jump that stands. With `demanded`, it is the game that a
 * demand would leave. NULL if memory runs out, or if `demanded` is set and there is no demand. */
ZERTZ_API ZertzGame *zertz_table_plain_game(const ZertzTable *table, bool demanded);

/* Is a demand better for the player to move than playing on? Search both plain games, and pass each
 * score as it is reported, for that game's side to move (ZERTZ_INFO_MATE and ZERTZ_INFO_CP, or
 * UGI's `mate` and `cp`). If the first game is over, its score is not read. */
ZERTZ_API bool zertz_table_should_demand(const ZertzTable *table, int64_t mate, int64_t cp,
                                         int64_t demanded_mate, int64_t demanded_cp);

#endif
