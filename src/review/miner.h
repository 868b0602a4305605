/* Finds puzzles in games: positions where a placement starts a proven win. */
#ifndef REVIEW_MINER_H
#define REVIEW_MINER_H

#include "review/analyst.h"
#include "review/position_set.h"
#include "review/puzzle.h"

enum { MAX_PUZZLE_TURNS = (ANY_LENGTH + 1) / 2 };

/* Set the fields above the gap, and the rest to zero. */
typedef struct {
    Analyst *analyst;
    int64_t least_turns, most_turns;
    int64_t most_of_each; /* length; 0 for no limit */
    bool forcing_only, missed_only;
    Themes themes; /* a puzzle must have them all */
    PuzzleVisitor *on_puzzle;
    void *context;

    int found[MAX_PUZZLE_TURNS + 1]; /* by turns */
    PositionSet used;                /* the puzzles so far, and the positions of their lines */
} Miner;

/* Gives at most one puzzle for each combination, and none that an earlier game gave. */
void miner_dig(Miner *miner, const Record *record);
/* Has every length reached `most_of_each`? */
bool miner_is_full(const Miner *miner);
void miner_clear(Miner *miner);

#endif
