/* A place in a record's tree, with the game as it stands there. */
#ifndef RECORDS_CURSOR_H
#define RECORDS_CURSOR_H

#include "records/record.h"

typedef struct {
    RecordNode *node;
    ZertzGame *game;
} Cursor;

/* At the root. */
Cursor cursor_begin(const Record *record);
/* Goes to any node of the tree, by the shortest way. */
void cursor_go(Cursor *cursor, RecordNode *node);
/* Adds one move in any spelling, as record_add() does, and goes there. */
bool cursor_add(Cursor *cursor, const char *move, Problem *problem);
void cursor_end(Cursor *cursor);

#endif
