/* A game as it is written, before its moves are checked. It is kept apart from the checking because
 * a reader must find the end of a bad game too, and may have to try several boards. */
#ifndef RECORDS_DRAFT_H
#define RECORDS_DRAFT_H

#include "base/buffer.h"
#include "records/read.h"

enum { MAX_NESTING = 256, MAX_ITEMS = 200000, MAX_TAGS = 1000 };

typedef enum {
    ITEM_MOVE,
    ITEM_NUMBER,
    ITEM_MARK,
    ITEM_COMMENT,
    ITEM_OPEN, /* a variation */
    ITEM_CLOSE,
    ITEM_RESULT,
    ITEM_RESIGNATION, /* by the player to move */
    ITEM_TIMEOUT,
    ITEM_AGREED_DRAW,
    ITEM_ABANDONMENT,
    ITEM_NODE,            /* SGF's ; */
    ITEM_PROPERTY,        /* SGF's; its text is the name, then '[', then the value */
    ITEM_PLAYER_PROPERTY, /* likewise: a P0 or P1 that describes the player, and is no step */
    ITEM_FAULT            /* its text is the message */
} ItemKind;

typedef struct {
    ItemKind kind;
    int line;
    size_t offset; /* of its text */
} Item;

typedef enum {
    DIALECT_LIST,    /* the board's names for cells; a title may name a player */
    DIALECT_PLAIN,   /* the board's names */
    DIALECT_APP,     /* zertz.app's names */
    DIALECT_FORMAT_1 /* those of ZertzFormat 1 */
} Dialect;

/* Starts as all zeros. */
typedef struct {
    Item *items;
    int count, capacity;
    int depth; /* variations that are open */
    bool overflowed;
    Buffer texts;
    Tags tags;
    int line; /* of the first tag, or 0 */
    Dialect dialect;
    AssumedRules heading; /* what a list's heading says of the games after it */
} Draft;

/* Beyond a limit, it adds one fault and then nothing. */
void draft_add(Draft *draft, ItemKind kind, int line, const char *text);
void draft_add_fault(Draft *draft, int line, const char *format, ...) PRINTF_LIKE(3, 4);
void draft_add_tag(Draft *draft, int line, const char *name, const char *value);

static inline const char *draft_text(const Draft *draft, int index) {
    return draft->texts.bytes + draft->items[index].offset;
}

/* Those of one kind, from the item `from` to the one before `to`. */
int draft_count(const Draft *draft, ItemKind kind, int from, int to);

/* Forgets the tags, the dialect and the first `count` items. */
void draft_drop(Draft *draft, int count);
void draft_free(Draft *draft);

#endif
