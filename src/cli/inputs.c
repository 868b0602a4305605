#include "cli/inputs.h"

#include <stdlib.h>
#include <string.h>

#include "cli/args.h"

bool flag_rule(const char *command, ZertzRule rule, const char *value, AssumedRules *rules) {
    const char **fields[] = {&rules->board, &rules->variant, &rules->isolation};
    *fields[rule] = value;
    ZertzGame *game = allocated(zertz_game_new());
    bool known = zertz_game_set_rule(game, rule, value);
    if (!known) usage_error(command, "%s", zertz_game_error(game));
    zertz_game_free(game);
    return known;
}

static bool lies_in(const char *path, const char *input) {
    char *inner = realpath(path, NULL), *outer = realpath(input, NULL);
    size_t length = outer ? strlen(outer) : 0;
    bool found = inner && outer && !strncmp(inner, outer, length) &&
                 (!inner[length] || inner[length] == '/');
    free(inner);
    free(outer);
    return found;
}

bool inputs_include(char *const *inputs, const char *path) {
    while (*inputs && !lies_in(path, strcmp(*inputs, "-") ? *inputs : "/dev/stdin")) inputs++;
    return *inputs;
}
