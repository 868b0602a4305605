/* The opening explorer: the moves that a library's games played from a position. */
#ifndef LIBRARY_EXPLORE_H
#define LIBRARY_EXPLORE_H

#include "base/json.h"
#include "library/find.h"
#include "rules/verdict.h"

/* Games by their result for one player. Those that have no result count only in `games`. */
typedef struct {
    int64_t games, wins, draws, losses;
} ResultCounts;

void counts_add(ResultCounts *counts, ZertzResult result, int seat, int64_t games);
/* The share of the points, from 0 to 1, or negative if no game has a result. */
double counts_score(const ResultCounts *counts);

/* Counts and verdicts are for the side to move. */
typedef struct {
    char token[ZERTZ_MOVE_SIZE]; /* of moves that are alike, the first in the alphabet */
    int64_t code;                /* see canonical_move() */
    ResultCounts counts;
    Verdict verdict;
} ExploredMove;

typedef struct {
    GameFilter filter;   /* finds the games that are counted */
    ResultCounts counts; /* with the games that end here */
    Verdict verdict;
    ExploredMove *moves; /* the most played first */
    int count;
} Exploration;

/* Unless `player` is NULL, it counts only the games in which that player had the `side`, which is
 * 1, 2, or 0 for the side to move. `game` and `player` must outlive the answer. */
Exploration explore(Library *library, const ZertzGame *game, const char *player, int side);
void exploration_free(Exploration *exploration);

/* "win" or "loss"; NULL if nothing is proven. */
const char *explore_verdict_name(Verdict verdict);

#ifdef HAVE_CJSON
/* The document of docs/library.md, with the latest of the games. */
cJSON *exploration_json(Library *library, const Exploration *exploration, int64_t latest);
/* Adds the game to an array. */
FoundGameVisitor found_game_json;
#endif

#endif
