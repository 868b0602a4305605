/* Counts sequences of whole turns, to check the rules and to time them. */
#ifndef RULES_PERFT_H
#define RULES_PERFT_H

#include "rules/cpu.h"
#include "rules/position.h"

typedef struct {
    bool (*keep_going)(void *context); /* may be NULL */
    void *context;
    unsigned visits;
    bool stopped;
} PerftControl;

uint64_t perft(const Position *position, int depth, PerftControl *control) PER_CPU(perft);

#endif
