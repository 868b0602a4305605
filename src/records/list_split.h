/* Where one game of a plain list ends and the next begins, when nothing marks it.
 *
 * A list may hold one game on many lines, or many games on a line each. It is cut into chunks at
 * blank lines, titles and long lines, and the rules say whether a chunk goes on with the game. */
#ifndef RECORDS_LIST_SPLIT_H
#define RECORDS_LIST_SPLIT_H

#include "records/draft.h"
#include "records/reading.h"

/* Starts as all zeros. The indices are the draft's. */
typedef struct {
    int chunk_start, line_start;
    bool after_title;   /* the chunk has one */
    bool a_game_a_line; /* so the list has been so far */
} ListSplit;

/* Each delivers and drops the games that it finds to be complete. No variation may be open. */
void list_end_line(ListSplit *split, const Reading *reading, Draft *draft);
void list_end_chunk(ListSplit *split, const Reading *reading, Draft *draft);

#endif
