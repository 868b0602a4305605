/* An SPRT's settings as text: "ELO0 ELO1 [alpha=A] [beta=B] [model=M]", in flags and in records. */
#ifndef BENCH_MATCH_SPRT_TEXT_H
#define BENCH_MATCH_SPRT_TEXT_H

#include "base/problem.h"
#include "bench/match/stats.h"

bool sprt_parse(Sprt *sprt, const char *text, Problem *problem);
/* "none" for SPRT_OFF, which sprt_parse() reads too. The caller frees it. */
char *sprt_describe(const Sprt *sprt);
const char *sprt_model_name(SprtModel model);

#endif
