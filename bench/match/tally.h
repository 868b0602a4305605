/* The results so far, by pairing and board. Games may come in any order. */
#ifndef BENCH_MATCH_TALLY_H
#define BENCH_MATCH_TALLY_H

#include "bench/match/opening.h"
#include "bench/match/outcome.h"
#include "bench/match/terms.h"

enum { ALL_BOARDS = BOARDS, MAX_PAIRINGS = MAX_ENGINES * (MAX_ENGINES - 1) / 2 };

/* From the side of the pairing's first engine. */
typedef struct {
    int64_t wins, draws, losses;
    Pentanomial pairs; /* a game whose twin is missing is not among them */
} Score;

typedef struct {
    int64_t losses[ENDINGS];
    int64_t broken_mates; /* games with one or more */
} Conduct;

typedef struct {
    int engines;
    int64_t games;
    unsigned char *half_points; /* by game: 0 if not played, else 1 + those of the first engine */
    Score scores[MAX_PAIRINGS][BOARDS + 1];
    Conduct conduct[MAX_ENGINES];
} MatchTally;

MatchTally *tally_new(int engines);
bool tally_has(const MatchTally *tally, int64_t game);
void tally_add(MatchTally *tally, const GameOutcome *outcome);
void tally_free(MatchTally *tally);

int64_t score_games(const Score *score);

#endif
