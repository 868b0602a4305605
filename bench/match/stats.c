/* The test is the generalised SPRT that fishtest and fastchess use: it compares the likeliest
 * distribution of pair scores under each hypothesis. */
#include "bench/match/stats.h"

#include <math.h>

static const double Z_95 = 1.959963984540054;
static const double TAIL = 0.025;
/* Stands in for a count of 0, so that no score is held impossible. */
static const double UNSEEN = 1e-3;
/* Normalized Elo for a lead of one standard deviation of a pair's score. */
static const double NELO_PER_DEVIATION = 800 / M_LN10 / M_SQRT2;

typedef struct {
    double p[PAIR_SCORES];
} Distribution;

static double score_at(int index) { return index / (PAIR_SCORES - 1.0); }

static double mean_of(const Distribution *distribution) {
    double sum = 0;
    for (int i = 0; i < PAIR_SCORES; i++) sum += distribution->p[i] * score_at(i);
    return sum;
}

static double deviation_of(const Distribution *distribution) {
    double mean = mean_of(distribution), sum = 0;
    for (int i = 0; i < PAIR_SCORES; i++) sum += distribution->p[i] * pow(score_at(i) - mean, 2);
    return sqrt(sum);
}

static double observe(const Pentanomial *pairs, double unseen, Distribution *out) {
    double total = 0;
    for (int i = 0; i < PAIR_SCORES; i++) {
        out->p[i] = pairs->count[i] ? (double)pairs->count[i] : unseen;
        total += out->p[i];
    }
    for (int i = 0; i < PAIR_SCORES; i++) out->p[i] /= total;
    return total;
}

static double elo_of(double score) {
    if (score <= 0) return -INFINITY;
    return score >= 1 ? INFINITY : 400 * log10(score / (1 - score));
}

static double score_of(double elo) { return 1 / (1 + pow(10, -elo / 400)); }

int64_t stats_pairs(const Pentanomial *pairs) {
    int64_t total = 0;
    for (int i = 0; i < PAIR_SCORES; i++) total += pairs->count[i];
    return total;
}

Estimate stats_estimate(const Pentanomial *pairs) {
    if (!stats_pairs(pairs)) return (Estimate){NAN, NAN, NAN, NAN};
    Distribution seen;
    double total = observe(pairs, 0, &seen), mean = mean_of(&seen), deviation = deviation_of(&seen);
    double error = Z_95 * deviation / sqrt(total);
    /* Few pairs that all end much alike have too small a variance. Up to this share of pairs could
     * end a game better or worse, and still none have been seen. */
    double unseen = 1 - pow(TAIL, 1 / total);
    return (Estimate){elo_of(mean), elo_of(mean - fmax(error, unseen * fmin(mean, 0.5))),
                      elo_of(mean + fmax(error, unseen * fmin(1 - mean, 0.5))),
                      deviation > 0 ? (mean - 0.5) / deviation * NELO_PER_DEVIATION : NAN};
}

/* The likeliest distribution under which `values` average 0 is seen / (1 + x * value), for the
 * Lagrange multiplier x that bisection finds here. The values must have both signs. */
static Distribution likeliest(const Distribution *seen, const double values[PAIR_SCORES]) {
    double least = 0, most = 0, x = 0;
    for (int i = 0; i < PAIR_SCORES; i++) {
        least = fmin(least, values[i]);
        most = fmax(most, values[i]);
    }
    double low = -1 / most, high = -1 / least;
    for (int step = 0; step < 60; step++) {
        double average = 0;
        x = (low + high) / 2;
        for (int i = 0; i < PAIR_SCORES; i++)
            average += seen->p[i] * values[i] / (1 + x * values[i]);
        *(average > 0 ? &low : &high) = x;
    }
    Distribution fit;
    for (int i = 0; i < PAIR_SCORES; i++) fit.p[i] = seen->p[i] / (1 + x * values[i]);
    return fit;
}

static Distribution fit_logistic(const Distribution *seen, double elo) {
    double values[PAIR_SCORES];
    for (int i = 0; i < PAIR_SCORES; i++) values[i] = score_at(i) - score_of(elo);
    return likeliest(seen, values);
}

/* The constraint is not linear, so it is linearised about each fit in turn. */
static Distribution fit_normalized(const Distribution *seen, double elo) {
    double lead = elo / NELO_PER_DEVIATION;
    Distribution fit = {{0.2, 0.2, 0.2, 0.2, 0.2}};
    for (int step = 0; step < 20; step++) {
        double mean = mean_of(&fit), deviation = deviation_of(&fit), values[PAIR_SCORES];
        for (int i = 0; i < PAIR_SCORES; i++) {
            double distance = (score_at(i) - mean) / deviation;
            values[i] = score_at(i) - 0.5 - lead * deviation * (1 + distance * distance) / 2;
        }
        fit = likeliest(seen, values);
    }
    return fit;
}

static double log_likelihood_ratio(const Sprt *sprt, const Pentanomial *pairs) {
    Distribution (*fit)(const Distribution *, double) =
        sprt->model == SPRT_LOGISTIC ? fit_logistic : fit_normalized;
    Distribution seen;
    double total = observe(pairs, UNSEEN, &seen), sum = 0;
    Distribution h0 = fit(&seen, sprt->elo0), h1 = fit(&seen, sprt->elo1);
    for (int i = 0; i < PAIR_SCORES; i++) sum += seen.p[i] * log(h1.p[i] / h0.p[i]);
    return total * sum;
}

SprtState stats_sprt(const Sprt *sprt, const Pentanomial *pairs) {
    SprtState state = {.llr = stats_pairs(pairs) ? log_likelihood_ratio(sprt, pairs) : 0,
                       .lower = log(sprt->beta / (1 - sprt->alpha)),
                       .upper = log((1 - sprt->beta) / sprt->alpha)};
    if (state.llr <= state.lower) state.verdict = SPRT_H0;
    if (state.llr >= state.upper) state.verdict = SPRT_H1;
    return state;
}
