/* A combination in words. The caller frees each text. */
#ifndef REVIEW_EXPLAIN_H
#define REVIEW_EXPLAIN_H

#include "base/json.h"
#include "review/combination.h"

/* What is won, how, and what the defender is left short of. It names no cell, since ZEN may call
 * the cells otherwise. `names` are the two players'. */
char *explain_whole(const Combination *combination, const char *const names[2]);
/* What one ply does. */
char *explain_step(const Combination *combination, int index);

#ifdef HAVE_CJSON
/* All of it, as in docs/review.md, for the caller to delete. */
cJSON *explain_json(const Combination *combination, const char *const names[2]);
cJSON *themes_json(Themes themes);
#endif

#endif
