#include "search/kernels.h"

#include <stdlib.h>
#include <string.h>

const Kernels *kernels_avx2(void) {
#ifdef HAVE_AVX2_KERNELS
    extern const Kernels KERNELS_FOR_AVX2;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        return &KERNELS_FOR_AVX2;
#endif
    return NULL;
}

const Kernels *kernels_choose(void) {
    const char *wish = getenv("ZERTZ_KERNELS");
    bool forced = wish && !strcmp(wish, KERNELS_FOR_ANY_CPU.name);
    return !forced && kernels_avx2() ? kernels_avx2() : &KERNELS_FOR_ANY_CPU;
}
