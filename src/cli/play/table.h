/* A game in the terminal: who sits where, and what they have been told. */
#ifndef CLI_PLAY_TABLE_H
#define CLI_PLAY_TABLE_H

#include "zertz/zertz.h"

typedef struct {
    ZertzGame *game;
    ZertzEngine *engine;
    bool is_person[2];
    int64_t level, movetime, seed;
    bool coloured;
    bool needs_drawing;
    bool leaving, failed;
    char news[256];                   /* goes under the next diagram */
    char unfinished[sizeof "Wd4,a1"]; /* a placement that waits for its ring, or "" */
} Table;

/* Plays until `quit` or the end of input. False after a failure, which it has reported. */
bool table_run(Table *table);

/* Plays a legal move, and puts what it did in the news. */
void table_move(Table *table, const char *token);
const char *table_player(const Table *table, ZertzOwner player);
bool table_pool_is_empty(const Table *table);
/* Says so, and returns true, if the game is over. */
bool table_refuse_if_over(const Table *table);

#endif
