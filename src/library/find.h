/* Searches a library for games. */
#ifndef LIBRARY_FIND_H
#define LIBRARY_FIND_H

#include "library/library.h"
#include "records/record.h"

/* A game must fit every field that is not zero. */
typedef struct {
    const char *player, *opponent;
    int side;           /* the player's: 1 or 2 */
    const char *board;  /* "37", "48" or "61" */
    const char *result; /* 1-0, 0-1, 1/2-1/2 or draw, *, or for the player win or loss */
    int64_t since, until;
    const ZertzGame *position; /* in any orientation */
    int64_t id;
} GameFilter;

/* Its text lasts until the visitor returns. */
typedef struct {
    int64_t id, day;
    const char *names[2], *board;
    ZertzResult result;
    int plies;
    int ply;  /* the moves before the filter's position */
    int seat; /* of the filter's player: 0 or 1 */
} FoundGame;

typedef void FoundGameVisitor(const FoundGame *game, void *context);

/* False if the filter makes no sense. */
bool find_check(const GameFilter *filter, Problem *problem);
/* Visits up to `limit` games, or with 0 all, the latest first. True if there are more. */
bool find_games(Library *library, const GameFilter *filter, int64_t limit, FoundGameVisitor *visit,
                void *context);
/* For the caller to free. NULL, and the library has failed, if there is no such game. */
Record *find_record(Library *library, int64_t id);

#endif
