/* A winner's strategy, as rules that name no position, so that one rule can serve thousands.
 * A rule refers only to earlier ones. docs/proofs.md has the meaning and the text form. */
#ifndef PROVE_CERTIFICATE_STRATEGY_H
#define PROVE_CERTIFICATE_STRATEGY_H

#include "rules/move.h"

typedef uint32_t RuleId;
enum { NO_RULE = 0 }; /* nothing is left to do: the game must be over */

/* Either the winner plays `move`, and `next` follows; or, where that is MOVE_NONE, the loser's
 * next rule_span() moves are each answered by `next`, and those after them by `rest`. */
typedef struct {
    Move move;
    RuleId next, rest;
} Rule;

typedef struct {
    Rule *rules; /* the first is a placeholder for NO_RULE */
    RuleId count;
} Strategy;

static inline Rule rule_play(Move move, RuleId next) { return (Rule){move, next, NO_RULE}; }

static inline Rule rule_answer(uint32_t span, RuleId next, RuleId rest) {
    return (Rule){{.taken = span}, next, rest};
}

static inline bool rule_answers(const Rule *rule) { return rule->move.kind == MOVE_NONE; }
static inline uint32_t rule_span(const Rule *rule) { return (uint32_t)rule->move.taken; }

/* `ids` has the new number of each rule. */
static inline Rule rule_renumbered(Rule rule, const RuleId *ids) {
    return (Rule){rule.move, ids[rule.next], ids[rule.rest]};
}

/* Also marks all that the marked rules lead to, and returns how many that makes. */
static inline RuleId strategy_mark(const Strategy *strategy, RuleId *marks) {
    RuleId marked = 0;
    for (RuleId id = strategy->count - 1; id > 0; id--) {
        if (!marks[id]) continue;
        marks[strategy->rules[id].next] = marks[strategy->rules[id].rest] = 1;
        marked++;
    }
    marks[NO_RULE] = NO_RULE;
    return marked;
}

#endif
