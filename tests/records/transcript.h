/* Reads text as a caller would, and tells what came of it. */
#ifndef TESTS_RECORDS_TRANSCRIPT_H
#define TESTS_RECORDS_TRANSCRIPT_H

#include "records/read.h"
#include "tests/runner.h"

/* Five moves that fit only the 37-ring board, the fourth with two hops. */
#define GAME "Wd1,a1 Gd4,g1 Bd2,g4 xd1Bd3Gd5 Wb2,a4"
/* Taking b2 next cuts off the marble on a1. */
#define MOAT "Wa1,a2 Gd4,a3 Bg4,b3 Wg1,b1 "
#define START_37 "oooo/ooooo/oooooo/ooooooo/1oooooo/2ooooo/3oooo"

typedef struct {
    const char *text;
    /* A shell pattern with a line for each game, as "BOARD MOVES RESULT" with marks, {comments} and
     * (variations) as in ZEN; "fault: MESSAGE" for each fault, and "warning: MESSAGE". */
    const char *transcript;
} ReadCase;

/* `board` may be NULL. */
void expect_transcript(const char *bytes, size_t size, const char *board, const char *pattern);
void expect_case(const ReadCase *test);

/* The first game, which must be good. */
Record *read_one(const char *text);

#endif
