/* Logistic regression on the samples. The holdings are fitted first and alone, because the run
 * search values a run by them alone; the other terms then explain what is left. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "eval/chance.h"
#include "train/tune/samples.h"
#include "train/tune/tune.h"

enum { EPOCHS = 400, HELD_OUT_PART = 10, HOLDING_WEIGHTS = ROLES * HOLDINGS };
static const double RESULT_SHARE = 0.5; /* of the target; the rest is the search's score */
static const double SHRINK = 4e-6, SMOOTH = 6e-5;

typedef struct {
    double target;
    int count;
    uint16_t terms[MAX_TERMS];
} Example;

typedef struct {
    Example *samples;
    int count, capacity, training;
    double weights[WEIGHT_COUNT], prior[WEIGHT_COUNT], gradient[WEIGHT_COUNT];
} Fit;

/* These weights apply only where a player declines to give or take anything. The loser's last
 * moves give marbles away, but the position was calm all the same. */
static bool add_sample(const Sample *sample, void *context) {
    Fit *fit = context;
    if (sample->result == NO_RESULT || (!sample->calm && sample->score > -SAMPLE_MATE / 2))
        return true;
    if (fit->count == fit->capacity) {
        fit->capacity += fit->capacity + 1;
        Example *grown = realloc(fit->samples, (size_t)fit->capacity * sizeof *grown);
        if (!grown) return perror("tune_eval"), false;
        fit->samples = grown;
    }
    Example *example = &fit->samples[fit->count++];
    example->target =
        RESULT_SHARE * sample->result / 2 + (1 - RESULT_SHARE) * score_chance(sample->score);
    example->count = eval_terms(&sample->position, example->terms);
    return true;
}

static bool read_samples(FILE *file, Fit *fit) {
    if (!samples_read(file, add_sample, fit)) return false;
    /* The last samples are held out, so that at most one game is in both sets. */
    fit->training = fit->count - fit->count / HELD_OUT_PART;
    if (fit->count < HELD_OUT_PART) fputs("tune_eval: too few samples\n", stderr);
    return fit->count >= HELD_OUT_PART;
}

/* The mean cross-entropy of some samples. Adds to the gradient, if one is given. */
static double loss(const Fit *fit, int first, int end, double *gradient) {
    double total = 0;
    for (const Example *sample = fit->samples + first; sample < fit->samples + end; sample++) {
        double score = 0;
        for (int i = 0; i < sample->count; i++) score += fit->weights[sample->terms[i]];
        double guess = score_chance(score), target = sample->target;
        if (!gradient) total -= target * log(guess) + (1 - target) * log(1 - guess);
        for (int i = 0; gradient && i < sample->count; i++)
            gradient[sample->terms[i]] += (guess - target) / ODDS_SCALE;
    }
    return total / (end - first);
}

/* Pulls each weight towards its prior, and towards its neighbours, for the sake of rare entries. */
static void regularise(Fit *fit, const Term *term) {
    double *gradient = fit->gradient + term->first;
    const double *weights = fit->weights + term->first, *prior = fit->prior + term->first;
    for (int i = 0; i < term_length(term); i++) {
        gradient[i] += SHRINK * (weights[i] - prior[i]);
        for (int axis = 3, stride = 1; axis >= 0; stride *= term->size[axis--]) {
            if (!(term->ordered >> axis & 1) || i / stride % term->size[axis] == 0) continue;
            double pull =
                SMOOTH * (weights[i] - prior[i] - weights[i - stride] + prior[i - stride]);
            gradient[i] += pull;
            gradient[i - stride] -= pull;
        }
    }
}

/* Adam, on the weights from `first` to `end`. */
static void descend(Fit *fit, int first, int end) {
    double mean[WEIGHT_COUNT] = {0}, square[WEIGHT_COUNT] = {0};
    for (int epoch = 1; epoch <= EPOCHS; epoch++) {
        memset(fit->gradient, 0, sizeof fit->gradient);
        loss(fit, 0, fit->training, fit->gradient);
        for (int i = 0; i < TERM_COUNT; i++) regularise(fit, &TERMS[i]);
        double rate = 8.0 * (EPOCHS - epoch + 1) / EPOCHS;
        for (int i = first; i < end; i++) {
            mean[i] += 0.1 * (fit->gradient[i] - mean[i]);
            square[i] += 0.02 * (fit->gradient[i] * fit->gradient[i] - square[i]);
            fit->weights[i] -= rate * mean[i] / (sqrt(square[i]) + 1e-12);
        }
    }
    fprintf(stderr, "loss %.5f, held out %.5f\n", loss(fit, 0, fit->training, NULL),
            loss(fit, fit->training, fit->count, NULL));
}

/* The prior: each marble of a colour is worth more than the last, and so is a mixed hand. */
static void guess_holdings(double *weights) {
    static const int WORTH[COLOURS][6] = {
        {0, 170, 400, 750}, {0, 130, 280, 480, 760}, {0, 100, 210, 340, 510, 760}};
    for (int i = 0; i < HOLDINGS; i++) {
        const int held[COLOURS] = {i / 30, i / 6 % 5, i % 6};
        int worth = 0, mixed = 0;
        for (int colour = 0; colour < COLOURS; colour++) {
            worth += WORTH[colour][held[colour]];
            mixed += min_int(held[colour], variant_goal_of_each(STANDARD));
        }
        weights[i] = worth + 3 * mixed * mixed;
        weights[HOLDINGS + i] = -weights[i];
    }
}

/* The run search relies on a further marble never having a negative value. */
static void make_holdings_rise(double *weights) {
    enum { LEAST_WORTH = 10 };
    for (int i = 0; i < HOLDINGS; i++) {
        const int fewer[COLOURS] = {i / 30 ? i - 30 : -1, i / 6 % 5 ? i - 6 : -1,
                                    i % 6 ? i - 1 : -1};
        for (int colour = 0; colour < COLOURS; colour++) {
            if (fewer[colour] < 0) continue;
            weights[i] = fmax(weights[i], weights[fewer[colour]] + LEAST_WORTH);
            weights[HOLDINGS + i] =
                fmin(weights[HOLDINGS + i], weights[HOLDINGS + fewer[colour]] - LEAST_WORTH);
        }
    }
}

int tune_fit(FILE *samples) {
    Fit fit = {0};
    bool read = read_samples(samples, &fit);
    if (read) {
        guess_holdings(fit.prior);
        guess_holdings(fit.weights);
        descend(&fit, 0, HOLDING_WEIGHTS);
        make_holdings_rise(fit.weights);
        descend(&fit, HOLDING_WEIGHTS, WEIGHT_COUNT);
        tune_print(fit.weights);
    }
    free(fit.samples);
    return !read || fflush(stdout) != 0;
}
