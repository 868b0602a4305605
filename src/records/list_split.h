/* Where one game of a plain list ends and the next begins, when nothing marks it.
 *
 * A list may hold one game on many lines, or many games on a line each. It is cut into chunks at
 * blank lines, titles and long lines, and the rules say whether a chunk goes on with the game. */
#ifndef RECORDS_LIST_SPLIT_H
#define RECORDS_LIST_SPLIT_H

#include "records/replay.h"

/* Starts as all zeros. The indices are the draft's. It keeps counts and the game so far, so that no
 * chunk costs more than its own size. */
typedef struct {
    int chunk_start, line_start;
    int chunk_moves;    /* before `line_start` */
    bool after_title;   /* the chunk has one */
    bool a_game_a_line; /* so the list has been so far */

    /* The game before the chunk. */
    int moves, first_move_line;
    bool spans_lines;
    GameTrial *trial; /* or NULL */
} ListSplit;

/* Each delivers and drops the games that it finds to be complete. No variation may be open. */
void list_end_line(ListSplit *split, const Reading *reading, Draft *draft);
void list_end_chunk(ListSplit *split, const Reading *reading, Draft *draft);

/* Warns if the chunk has a title, which is about to become a comment on the move before it. */
void list_warn_of_title(const ListSplit *split, const Reading *reading, const Draft *draft);

/* Starts afresh, with a draft that holds no move. It frees what the split holds. */
void list_restart(ListSplit *split, const Draft *draft);

#endif
