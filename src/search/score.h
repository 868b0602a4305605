/* Scores are for the side to move. Those beyond MATE_BOUND stand for a forced end of the game. */
#ifndef SEARCH_SCORE_H
#define SEARCH_SCORE_H

#include <stdbool.h>

enum {
    MAX_PLY = 120,
    MATE = 30000,
    MATE_BOUND = MATE - 2 * MAX_PLY,
    NO_SCORE = -MATE - 1, /* below every score */
    UNPROVEN_MATE = 5000  /* above every evaluation: the search expects a mate, but has no proof */
};

static inline bool score_wins(int score) { return score >= MATE_BOUND; }
static inline bool score_loses(int score) { return score <= -MATE_BOUND; }

static inline bool score_is_mate(int score) { return score_wins(score) || score_loses(score); }

/* Both count plies from the root. */
static inline int score_of_win(int ply) { return MATE - ply; }
static inline int score_plies(int score) { return MATE - (score < 0 ? -score : score); }

#endif
