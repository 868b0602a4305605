/* The inline kernels of rules/bits.h, behind a function that is compiled once for each CPU. */
#ifndef TESTS_RULES_PROBE_H
#define TESTS_RULES_PROBE_H

#include "rules/frame.h"

typedef struct {
    Bits near, exposed, in_line, holding;
} Probe;

Probe probe_portable(Bits one, Bits other);
Probe probe_avx2(Bits one, Bits other);

#endif
