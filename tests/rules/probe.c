#include "tests/rules/probe.h"

#include "rules/bits.h"

#ifdef KERNELS_AVX2
#define PROBE probe_avx2
#else
#define PROBE probe_portable
#endif

Probe PROBE(Bits one, Bits other) {
    return (Probe){bits_near(one), bits_exposed(other), bits_in_line(one, other),
                   bits_holding(one, other)};
}
