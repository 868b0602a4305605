/* The table of first moves on 37 rings, and what is known of each (docs/openings.md). */
#ifndef BOOK_TABLE_H
#define BOOK_TABLE_H

#include "base/textfile.h"
#include "notation/move_write.h"
#include "rules/history.h"
#include "rules/verdict.h"

enum { UNSAMPLED = -1 };

typedef struct {
    Variant variant;
    char move[MOVE_SIZE];
    Verdict verdict; /* for the player who makes the move */
    int64_t nodes;   /* that have been spent on it */
    /* While it is open. */
    int64_t unrefuted; /* the percentage of the replies, or UNSAMPLED */
    double estimate;   /* of the nodes for a proof, or UNSAMPLED */
    char *lines;       /* how a lost move is beaten, with " | " between; NULL for the others */
} Opening;

typedef struct {
    Opening *rows;
    int count;
} Openings;

static const char OPENINGS_HEADING[] = "# zertz-openings 1";
static const char *const OPENING_RESULTS[VERDICTS] = {"open", "win", "loss"};

/* Every first move of both variants, up to symmetry, all open. */
Openings openings_new(void);
/* The table that ships, or no rows if that is damaged. */
Openings openings_built_in(void);
/* Call openings_free() whatever this returns. */
bool openings_read(Openings *openings, TextFile *file, Problem *problem);
bool openings_write(const Openings *openings, const char *path, Problem *problem);
void openings_free(Openings *openings);

/* The row's move, and the position after it. */
Turn opening_turn(const Opening *opening);

#endif
