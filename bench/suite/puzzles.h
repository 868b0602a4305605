/* A suite file: one position a row, as id, board, ZIP and a group to count it under. */
#ifndef BENCH_SUITE_PUZZLES_H
#define BENCH_SUITE_PUZZLES_H

#include "base/textfile.h"
#include "zertz/game.h"

typedef struct {
    const char *id, *group; /* these point into the file's text; the group may be empty */
    char board[4], variant[16];
    char zip[ZERTZ_POSITION_SIZE];
} Puzzle;

typedef struct {
    TextFile file;
    Puzzle *items;
    int count;
} Puzzles;

/* `variant` is NULL if none was chosen. Call puzzles_free() whatever this returns. */
bool puzzles_read(Puzzles *puzzles, const char *path, const char *variant, Problem *problem);
void puzzles_free(Puzzles *puzzles);

#endif
