/* The hot code is compiled twice on x86-64: portably, and for CPUs with AVX2 and BMI2.
 *
 * A function that is compiled twice is declared with PER_CPU, which gives each copy its own
 * symbol. A caller thus reaches the copy that was built as it was, and the choice between the two
 * is made once, at the few entry points in search/kernels.h. */
#ifndef RULES_CPU_H
#define RULES_CPU_H

#ifdef KERNELS_AVX2
#define PER_CPU(name) __asm__("zertz_" #name "_avx2")
#else
#define PER_CPU(name) __asm__("zertz_" #name "_portable")
#endif

#endif
