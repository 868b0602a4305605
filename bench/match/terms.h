/* The terms of a match: what must be the same for games to count together. Every record carries
 * them as tags, so that files can be cut and joined freely. */
#ifndef BENCH_MATCH_TERMS_H
#define BENCH_MATCH_TERMS_H

#include "bench/match/stats.h"
#include "client/roster.h"
#include "records/tags.h"

static const char OPENINGS_TAG[] = "MatchOpenings";

typedef struct {
    Tags tags;
    int engines;
    const char *names[MAX_ENGINES]; /* these point into `tags` */
    Sprt sprt;
} Terms;

void terms_make(Terms *terms, const Roster *roster, const char *openings, const Sprt *sprt);
/* Takes the terms from a record's tags. */
bool terms_read(Terms *terms, const Tags *record, Problem *problem);
/* Was the record played on these terms? If not, names the first that differs. */
bool terms_check(const Terms *terms, const Tags *record, Problem *problem);
void terms_free(Terms *terms);

#endif
