/* The static evaluation: what each side needs, what it can afford to give, and the board. */
#ifndef EVAL_EVAL_H
#define EVAL_EVAL_H

#include "eval/terms.h"
#include "rules/cpu.h"
#include "rules/position.h"

enum { MAX_EVAL = 4000, MAX_TERMS = 32 + ROLES * MAX_MARBLES };

/* For the side to move. Neither player may have a set. */
int eval(const Position *position) PER_CPU(eval);

/* Lists the weights that eval() adds up, by their place in Weights, and returns how many. */
int eval_terms(const Position *position, uint16_t terms[MAX_TERMS]) PER_CPU(eval_terms);

#endif
