/* Reviews a game: decides which questions the engine is asked, and in which order. */
#ifndef REVIEW_ANALYSE_H
#define REVIEW_ANALYSE_H

#include "review/analyst.h"
#include "review/review.h"

/* NULL if the analyst was cancelled. `record` must outlive the review. */
Review *review_record(Analyst *analyst, const Record *record);

#endif
