#include "search/kernels.h"

#ifdef KERNELS_AVX2
const Kernels KERNELS_FOR_AVX2 = {"avx2", perft, think, prove_win, prove_loss, prove_further};
#else
const Kernels KERNELS_FOR_ANY_CPU = {"portable", perft,      think,
                                     prove_win,  prove_loss, prove_further};
#endif
