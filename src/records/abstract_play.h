/* Abstract Play's game records, which are JSON: {"header": {...}, "moves": [[...], ...]}. */
#ifndef RECORDS_ABSTRACT_PLAY_H
#define RECORDS_ABSTRACT_PLAY_H

#ifdef HAVE_CJSON
#include <cJSON.h>

#include "records/draft.h"

/* Fills an empty draft whose `line` is set. Either part may be NULL, which is a fault. */
void abstract_play_draft(Draft *draft, const cJSON *header, const cJSON *moves);
#endif

#endif
