#include "client/spec.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/number.h"

enum { MAX_SECONDS = 1000000 };
static const char OPTION_PREFIX[] = "option.";

bool words_add(Words *words, char *word, Problem *problem) {
    if (words->count == MAX_WORDS) {
        free(word);
        return problem_set(problem, "an engine takes at most %d arguments, and as many options",
                           MAX_WORDS);
    }
    words->words[words->count++] = word;
    return true;
}

static bool add_words(Words *words, const char *text, Problem *problem) {
    while (*(text += strspn(text, " "))) {
        size_t length = strcspn(text, " ");
        if (!words_add(words, allocated(strndup(text, length)), problem)) return false;
        text += length;
    }
    return true;
}

static bool add_option(EngineSpec *spec, const char *name, const char *value, Problem *problem) {
    if (!*name) return problem_set(problem, "'option.=%s' names no option", value);
    if (!strcasecmp(name, "Board") || !strcasecmp(name, "Variant") ||
        !strcasecmp(name, "Isolation"))
        return problem_set(problem, "option.%s is a rule, which the runner sets for all engines",
                           name);
    return words_add(&spec->options, formatted("%s=%s", name, value), problem);
}

static bool parse_time(const char *text, Microseconds unit, Microseconds least, Microseconds *out) {
    double count;
    if (!parse_real(text, 0, (double)MAX_SECONDS * SECOND / (double)unit, &count)) return false;
    *out = llround(count * (double)unit);
    return *out >= least;
}

static bool parse_clock(char *text, EngineLimits *limits) {
    Microseconds minutes = 0;
    limits->moves = limits->increment = 0;
    char *increment = text;
    text = strsep(&increment, "+");
    if (increment && !parse_time(increment, SECOND, 0, &limits->increment)) return false;
    if (strchr(text, '/') && !parse_integer(strsep(&text, "/"), 1, 1000, &limits->moves))
        return false;
    if (strchr(text, ':') &&
        !parse_time(strsep(&text, ":"), (Microseconds)60 * SECOND, 0, &minutes))
        return false;
    if (!parse_time(text, SECOND, 0, &limits->clock)) return false;
    limits->clock += minutes;
    return limits->clock >= MILLISECOND;
}

static bool set_clock(EngineLimits *limits, const char *value, Problem *problem) {
    char *copy = allocated(strdup(value));
    bool good = parse_clock(copy, limits);
    free(copy);
    return good || problem_set(problem,
                               "tc takes [MOVES/][MINUTES:]SECONDS[+INCREMENT], such as 2+0.02, "
                               "not '%s'",
                               value);
}

static bool set_time(const char *key, const char *value, Microseconds unit, Microseconds least,
                     Microseconds *out, Problem *problem) {
    return parse_time(value, unit, least, out) ||
           problem_set(problem, "%s takes a %s number of %s, up to %d seconds, not '%s'", key,
                       least ? "positive" : "zero or positive",
                       unit == SECOND ? "seconds" : "milliseconds", MAX_SECONDS, value);
}

static bool set_count(const char *key, const char *value, int64_t *out, Problem *problem) {
    return parse_integer(value, 1, INT64_MAX, out) ||
           problem_set(problem, "%s takes a positive whole number, not '%s'", key, value);
}

static bool set_text(const char *key, const char *value, const char **out, Problem *problem) {
    *out = value;
    return *value || problem_set(problem, "%s= needs a value", key);
}

static bool set_name(EngineSpec *spec, const char *value, Problem *problem) {
    char shown[MAX_NAME + 1];
    text_escape(shown, sizeof shown, value);
    if (!*value || strcmp(shown, value) != 0)
        return problem_set(problem, "a name is 1 to %d bytes of printable UTF-8, not '%s'",
                           MAX_NAME, value);
    free(spec->name);
    spec->name = allocated(strdup(value));
    return true;
}

bool spec_set(EngineSpec *spec, const char *key, const char *value, Problem *problem) {
    EngineLimits *limits = &spec->limits;
    if (!strcmp(key, "name")) return set_name(spec, value, problem);
    if (!strcmp(key, "cmd")) return set_text(key, value, &spec->command, problem);
    if (!strcmp(key, "dir")) return set_text(key, value, &spec->directory, problem);
    if (!strcmp(key, "stderr")) return set_text(key, value, &spec->error_file, problem);
    if (!strcmp(key, "arg")) return words_add(&spec->arguments, allocated(strdup(value)), problem);
    if (!strcmp(key, "args")) return add_words(&spec->arguments, value, problem);
    if (!strcmp(key, "tc")) return set_clock(limits, value, problem);
    if (!strcmp(key, "nodes")) return set_count(key, value, &limits->nodes, problem);
    if (!strcmp(key, "depth")) return set_count(key, value, &limits->depth, problem);
    if (!strcmp(key, "movetime"))
        return set_time(key, value, MILLISECOND, 1, &limits->movetime, problem);
    if (!strcmp(key, "timeout")) return set_time(key, value, SECOND, 1, &spec->timeout, problem);
    if (!strcmp(key, "timemargin")) {
        spec->has_margin = true;
        return set_time(key, value, MILLISECOND, 0, &spec->margin, problem);
    }
    if (!strncmp(key, OPTION_PREFIX, strlen(OPTION_PREFIX)))
        return add_option(spec, key + strlen(OPTION_PREFIX), value, problem);
    return problem_set(problem, "unknown engine key '%s'", key);
}

static bool read_word(EngineSpec *spec, const char *word, Problem *problem) {
    const char *equals = strchr(word, '=');
    if (!equals) return problem_set(problem, "an engine is KEY=VALUE words, such as cmd=%s", word);
    /* It would end the UGI command that carries it. */
    if (strpbrk(word, "\r\n")) return problem_set(problem, "'%s' has a line end in it", word);
    char *key = allocated(strndup(word, (size_t)(equals - word)));
    bool good = spec_set(spec, key, equals + 1, problem);
    free(key);
    return good;
}

bool spec_read_words(EngineSpec *spec, const char *const *words, Problem *problem) {
    while (*words && read_word(spec, *words, problem)) words++;
    return !*words;
}

char *spec_describe(const EngineSpec *spec) {
    const EngineLimits *limits = &spec->limits;
    char *text = NULL;
    size_t size;
    FILE *out = allocated(open_memstream(&text, &size));
    if (spec->command) fprintf(out, " cmd=%s", spec->command);
    if (spec->directory) fprintf(out, " dir=%s", spec->directory);
    for (char *const *word = spec->arguments.words; *word; word++) fprintf(out, " arg=%s", *word);
    for (char *const *word = spec->options.words; *word; word++) fprintf(out, " option.%s", *word);
    if (limits->clock) {
        fputs(" tc=", out);
        if (limits->moves) fprintf(out, "%" PRId64 "/", limits->moves);
        fprintf(out, "%.13g+%.13g", (double)limits->clock / SECOND,
                (double)limits->increment / SECOND);
    }
    if (limits->movetime) fprintf(out, " movetime=%.13g", (double)limits->movetime / MILLISECOND);
    if (limits->nodes) fprintf(out, " nodes=%" PRId64, limits->nodes);
    if (limits->depth) fprintf(out, " depth=%" PRId64, limits->depth);
    if (spec->has_margin) fprintf(out, " timemargin=%.13g", (double)spec->margin / MILLISECOND);
    fclose(out);
    return size ? memmove(text, text + 1, size) : text;
}

void spec_free(EngineSpec *spec) {
    free(spec->name);
    for (char **word = spec->arguments.words; *word; word++) free(*word);
    for (char **word = spec->options.words; *word; word++) free(*word);
}
