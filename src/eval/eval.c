#include "eval/eval.h"

#include "eval/sum.h"

int eval(const Position *position) {
    Sum sum = {0};
    BoardFeatures features = board_features(position);
    Needs needs[ROLES];
    add_all(&sum, position, &features, needs);
    return clamp_int(sum.total, -MAX_EVAL, MAX_EVAL);
}

int eval_terms(const Position *position, uint16_t terms[MAX_TERMS]) {
    Sum sum = {.lists = true};
    sum.terms = terms;
    BoardFeatures features = board_features(position);
    Needs needs[ROLES];
    add_all(&sum, position, &features, needs);
    return sum.count;
}
