/* The names of the boards, the variants and the isolation rules. */
#ifndef NOTATION_GAME_RULES_H
#define NOTATION_GAME_RULES_H

#include "base/problem.h"

typedef enum { RULE_BOARD, RULE_VARIANT, RULE_ISOLATION, GAME_RULES } GameRule;

/* A value is a Board, a Variant, or whether isolation is optional. */
const char *game_rule_name(GameRule rule, int value);
/* Takes any of a value's names, in any letter case. */
bool game_rule_read(GameRule rule, const char *name, int *value, Problem *problem);

#endif
