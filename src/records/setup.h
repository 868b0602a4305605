/* The tags that stand for a record's own fields: its start, its rules and its result. */
#ifndef RECORDS_SETUP_H
#define RECORDS_SETUP_H

#include "records/read.h"

/* The version of what Zertz adds to ZEN and SGF. */
#define FORMAT_TAG "ZertzFormat"
#define FORMAT_VERSION "2"
/* Marks a game that `zertz match` wrote. */
#define MATCH_FORMAT_TAG "MatchFormat"
/* Marks a puzzle, whose main line is its solution. */
#define PUZZLE_TAG "Puzzle"

/* Values of the tag Termination. */
#define BY_RESIGNATION "resignation"
#define BY_TIME "time forfeit"
#define BY_AGREEMENT "agreement"
#define BY_ABANDONMENT "abandoned"

/* A record without moves, as the tags describe it; it gets a copy of the other tags. `assumed`
 * serves where they are silent. NULL if one of them is bad. */
Record *setup_record(const Tags *tags, const AssumedRules *assumed, Problem *problem);
/* The reverse: all the tags that a file needs, for the caller to clear. */
Tags setup_tags(const Record *record);
/* Is it one of the tags that stand for fields? */
bool setup_owns_tag(const char *name);

/* Does the record start on a full, empty board, with a full pool and the first player to move? */
bool setup_is_usual(const Record *record);

/* Reads what record_result_name() writes, and the likes of "1:0" and "½–½", from the start of
 * `text`. Returns the rest, or NULL. */
const char *setup_scan_result(const char *text, ZertzResult *result);
/* The same for a whole text. False leaves `result` alone. */
bool setup_parse_result(const char *text, ZertzResult *result);

#endif
