/* The kinds of value that flags take. */
#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "cli/command.h"
#include "zertz/engine.h"

bool read_switch(const Flag *flag, const char *const *words, void *target, Problem *problem) {
    (void)flag, (void)words, (void)problem;
    return *(bool *)target = true;
}

bool read_text(const Flag *flag, const char *const *words, void *target, Problem *problem) {
    (void)flag, (void)problem;
    *(const char **)target = words[0];
    return true;
}

bool read_output(const Flag *flag, const char *const *words, void *target, Problem *problem) {
    return read_text(flag, strcmp(words[0], "-") ? words : words + 1, target, problem);
}

bool read_integer(const Flag *flag, const char *const *words, void *target, Problem *problem) {
    return parse_integer(words[0], flag->least, flag->most, target) ||
           problem_set(problem,
                       "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                       flag->name, flag->least, flag->most, words[0]);
}

/* Each is a length of time, so a `least` of 0 stands for a thousandth. */
bool read_real(const Flag *flag, const char *const *words, void *target, Problem *problem) {
    double least = flag->least ? (double)flag->least : 0.001;
    return parse_real(words[0], least, (double)flag->most, target) ||
           problem_set(problem, "--%s takes a number from %g to %" PRId64 ", not '%s'", flag->name,
                       least, flag->most, words[0]);
}

bool read_engine_option(const Flag *flag, const char *const *words, void *target,
                        Problem *problem) {
    Flag ranged = *flag;
    zertz_option_range((ZertzOption)flag->least, &(int64_t){0}, &ranged.least, &ranged.most);
    return read_integer(&ranged, words, target, problem);
}

bool read_rule(const Flag *flag, const char *const *words, void *target, Problem *problem) {
    int value;
    if (!game_rule_read((GameRule)flag->least, words[0], &value, problem)) return false;
    *(const char **)target = game_rule_name((GameRule)flag->least, value);
    return true;
}

bool read_shard(const Flag *flag, const char *const *words, void *target, Problem *problem) {
    int64_t *shard = target;
    char part[32];
    size_t length = strcspn(words[0], "/");
    snprintf(part, sizeof part, "%.*s", (int)length, words[0]);
    return (words[0][length] && length < sizeof part &&
            parse_integer(words[0] + length + 1, 1, INT32_MAX, &shard[1]) &&
            parse_integer(part, 1, shard[1], &shard[0])) ||
           problem_set(problem, "--%s takes K/N, with K from 1 to N, not '%s'", flag->name,
                       words[0]);
}
