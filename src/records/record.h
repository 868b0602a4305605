/* A game record: where the game starts, a tree of moves, and what people said about it.
 *
 * Its text is always printable UTF-8, with line feeds in comments as the one exception, so it is
 * safe in a terminal. Running out of memory ends the program: see allocated(). */
#ifndef RECORDS_RECORD_H
#define RECORDS_RECORD_H

#include "base/memory.h"
#include "records/tags.h"
#include "zertz/game.h"

/* Read the fields at will, and change them through the functions below. */
typedef struct RecordNode {
    struct RecordNode *parent;     /* NULL at the root, which stands for the start */
    struct RecordNode *child;      /* the move that was played next */
    struct RecordNode *sibling;    /* the next variation: another move in place of this one */
    struct RecordNode *last_child; /* the end of the list that starts at `child` */
    size_t comment_length;
    char *comment; /* on this move, or at the root on the game; NULL if none */
    int ply;       /* moves since the start, this one included */
    char mark[3];  /* "", "!", "?", "!!", "??", "!?" or "?!" */
    char move[];   /* a canonical token; empty at the root */
} RecordNode;

typedef struct {
    /* Has no moves. It gives the board, variant and isolation rule, the position, and who starts.
     * Its board names the cells in every token. */
    ZertzGame *start;
    RecordNode *root;
    /* ZERTZ_ONGOING if unfinished or unknown. After a resignation or a loss on time, it is not the
     * last position's result, and the tag Termination says so. Set it at will. */
    ZertzResult result;
    /* Player1 and Player2 name ZERTZ_PLAYER1 and ZERTZ_PLAYER2. What the fields above say is not
     * among the tags: writers add ZIP, Board, Variant, Isolation and the result themselves. */
    Tags tags;
    char *source; /* the file that it was read from (printable), or NULL */
    int line;     /* where it starts in that file */
} Record;

extern const char *const PLAYER_TAGS[2];

/* A record with the start, the rules, the moves and the result of `game`. */
Record *record_new(const ZertzGame *game);
/* Takes NULL too. */
void record_free(Record *record);

/* Adds a move after `parent`: as its `child` if it has none, else as the last variation, even if
 * the same move is there already. So to show how a finished record might go on, repeat its last
 * move as a variation. `token` must be canonical and legal. */
RecordNode *record_add(RecordNode *parent, const char *token);

/* Adds to the node's comment, on a new line if it has one. Any text will do. */
void record_comment(RecordNode *node, const char *text);
/* False, with nothing changed, unless `mark` is one of those listed above. */
bool record_mark(RecordNode *node, const char *mark);

/* The first of the moves that stand in for this one, which `sibling` links. NULL if it has none, or
 * is itself one of them. */
static inline RecordNode *record_variations(const RecordNode *node) {
    return node->parent && node->parent->child == node ? node->sibling : NULL;
}

/* The end of the main line; the root if there are no moves. */
RecordNode *record_last(const Record *record);
/* The game after the node's move, with all the moves that led there, for the caller to free. */
ZertzGame *record_game_at(const Record *record, const RecordNode *node);

/* `player` is 0 or 1. */
static inline ZertzResult record_win_for(int player) {
    return player ? ZERTZ_PLAYER2_WINS : ZERTZ_PLAYER1_WINS;
}
/* "1-0", "0-1", "1/2-1/2" or "*". */
const char *record_result_name(ZertzResult result);

#endif
