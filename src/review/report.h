/* Writes reviews: docs/review.md. */
#ifndef REVIEW_REPORT_H
#define REVIEW_REPORT_H

#include "base/json.h"
#include "review/scorecard.h"

/* A report holds any number of games, numbered from 1. The first begins the document. */
void review_write_text(FILE *out, const Review *review, int number, bool coloured);
/* The text and the page end with the summary, if it is of several games. */
void review_end_text(FILE *out, const ReviewSummary *summary);
void review_write_html(FILE *out, const Review *review, int number);
void review_end_html(FILE *out, const ReviewSummary *summary);
/* Without cJSON these two write nothing. */
void review_write_json(FILE *out, const Review *review, int number);
void review_end_json(FILE *out, const ReviewSummary *summary);

/* Adds the review to its own record, as marks, comments and variations. */
void review_annotate(Record *record, const Review *review);

enum { REVIEW_JSON_FORMAT = 1 };

#ifdef HAVE_CJSON
/* One of the document's "games", for the caller to delete. */
cJSON *review_json(const Review *review);
/* The move that starts the player's opinion, in the form of an "alternative". */
cJSON *review_json_of_move(const Opinion *opinion, ZertzOwner player);
#endif

#endif
