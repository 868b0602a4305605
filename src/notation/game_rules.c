#include "notation/game_rules.h"

#include "base/ascii.h"

enum { MAX_RULE_VALUES = 4 };

/* A variant's second name follows the first names, so its index is the variant's, modulo 2. */
static const struct {
    const char *what, *choices, *values[MAX_RULE_VALUES];
} RULES[] = {
    [RULE_BOARD] = {"unknown board", "37, 48 or 61", {"37", "48", "61"}},
    [RULE_VARIANT] = {"unknown variant",
                      "standard (or extended) or blitz (or basic)",
                      {"standard", "blitz", "extended", "basic"}},
    [RULE_ISOLATION] = {"unknown isolation rule",
                        "automatic or optional",
                        {"automatic", "optional"}},
};

const char *game_rule_name(GameRule rule, int value) { return RULES[rule].values[value]; }

bool game_rule_read(GameRule rule, const char *name, int *value, Problem *problem) {
    for (int i = 0; i < MAX_RULE_VALUES && RULES[rule].values[i]; i++) {
        if (!ascii_equal(name, RULES[rule].values[i])) continue;
        *value = rule == RULE_VARIANT ? i % 2 : i;
        return true;
    }
    problem_set(problem, "expected %s", RULES[rule].choices);
    return problem_blame(problem, RULES[rule].what, name, strlen(name));
}
