#include "bench/match/sprt_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

/* Much beyond this, the normalized model's fit does not converge. */
enum { MAX_NORMALIZED = 100, MAX_LOGISTIC = 1000 };
static const char NONE[] = "none";

const char *sprt_model_name(SprtModel model) {
    return model == SPRT_LOGISTIC ? "logistic" : "normalized";
}

/* The key may be left out, or given as fastchess wants it. */
static bool parse_bound(const char *word, const char *key, double *out) {
    if (!word) return false;
    if (!strncmp(word, key, strlen(key))) word += strlen(key);
    return parse_real(word, -1e9, 1e9, out);
}

static bool parse_setting(Sprt *sprt, const char *word) {
    if (!strncmp(word, "alpha=", 6)) return parse_real(word + 6, 1e-9, 0.49, &sprt->alpha);
    if (!strncmp(word, "beta=", 5)) return parse_real(word + 5, 1e-9, 0.49, &sprt->beta);
    sprt->model = strcmp(word, "model=logistic") ? SPRT_NORMALIZED : SPRT_LOGISTIC;
    return sprt->model == SPRT_LOGISTIC || !strcmp(word, "model=normalized");
}

static bool parse_words(Sprt *sprt, char *cursor, Problem *problem) {
    if (!parse_bound(text_next_word(&cursor), "elo0=", &sprt->elo0) ||
        !parse_bound(text_next_word(&cursor), "elo1=", &sprt->elo1) || sprt->elo0 >= sprt->elo1)
        return problem_set(problem, "give two numbers, the lower first, such as 0 10");
    for (const char *word; (word = text_next_word(&cursor));)
        if (!parse_setting(sprt, word))
            return problem_set(problem,
                               "alpha= and beta= lie between 0 and 0.5, and model= is normalized "
                               "or logistic");
    int most = sprt->model == SPRT_LOGISTIC ? MAX_LOGISTIC : MAX_NORMALIZED;
    return (sprt->elo0 >= -most && sprt->elo1 <= most) ||
           problem_set(problem, "bounds lie within %d of 0, or %d with model=logistic",
                       MAX_NORMALIZED, MAX_LOGISTIC);
}

bool sprt_parse(Sprt *sprt, const char *text, Problem *problem) {
    *sprt = (Sprt){.model = SPRT_OFF, .alpha = 0.05, .beta = 0.05};
    if (!strcmp(text, NONE)) return true;
    sprt->model = SPRT_NORMALIZED;
    char *copy = allocated(strdup(text));
    text_tidy(copy);
    bool good = parse_words(sprt, copy, problem);
    free(copy);
    return good || problem_set(problem, "SPRT '%s': %s", text, problem->text);
}

char *sprt_describe(const Sprt *sprt) {
    if (sprt->model == SPRT_OFF) return allocated(strdup(NONE));
    return formatted("%.15g %.15g alpha=%.15g beta=%.15g model=%s", sprt->elo0, sprt->elo1,
                     sprt->alpha, sprt->beta, sprt_model_name(sprt->model));
}
