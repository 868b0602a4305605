/* Elo and the sequential probability ratio test, from the results of pairs of games. */
#ifndef BENCH_MATCH_STATS_H
#define BENCH_MATCH_STATS_H

#include <stdint.h>

enum { PAIR_SCORES = 5 };

/* Pairs by the first engine's half points: from two losses to two wins. */
typedef struct {
    int64_t count[PAIR_SCORES];
} Pentanomial;

/* All NaN without pairs. A score of 0 or 1 is infinite in Elo. */
typedef struct {
    double elo, low, high; /* logistic, with the 95% interval */
    double normalized;     /* nElo; NaN if all pairs ended alike */
} Estimate;

typedef enum { SPRT_OFF, SPRT_NORMALIZED, SPRT_LOGISTIC } SprtModel;
typedef enum { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 } SprtVerdict;

typedef struct {
    SprtModel model;
    double elo0, elo1, alpha, beta;
} Sprt;

typedef struct {
    double llr, lower, upper;
    SprtVerdict verdict;
} SprtState;

int64_t stats_pairs(const Pentanomial *pairs);
Estimate stats_estimate(const Pentanomial *pairs);
SprtState stats_sprt(const Sprt *sprt, const Pentanomial *pairs);

#endif
