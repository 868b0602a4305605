/* The one curve from a score to a chance of winning. Both evaluations are fitted to it. */
#ifndef EVAL_CHANCE_H
#define EVAL_CHANCE_H

#include <math.h>

enum { ODDS_SCALE = 300 }; /* the score at which the odds are e to 1 */

static inline double score_chance(double score) { return 1 / (1 + exp(-score / ODDS_SCALE)); }

#endif
