/* Searches a game with an engine in this process, and waits for the answer. */
#ifndef CLIENT_LOCAL_H
#define CLIENT_LOCAL_H

#include "zertz/engine.h"

enum { LINE_SIZE = 2048 };

/* A limit of 0 is none. */
typedef struct {
    double movetime; /* milliseconds */
    int64_t nodes, depth, mate;
    const char *moves; /* the only first moves to search, which must be legal; NULL for all */
    bool until_proof;  /* end at the first proof, of a win or of a loss */
    /* Optional. It is asked twenty times a second, on the caller's thread; false ends the search.
     */
    bool (*keep_going)(void *context);
    void *context;
} LocalQuery;

/* As ZertzInfoField defines them, from the last report on the best line. */
typedef struct {
    int64_t cp, mate, nodes, microseconds;
    char move[ZERTZ_MOVE_SIZE]; /* empty in a finished game */
    char line[LINE_SIZE];       /* as many whole moves as fit */
} LocalAnswer;

/* The engine must be idle. */
LocalAnswer local_search(ZertzEngine *engine, const ZertzGame *game, LocalQuery query);

typedef struct {
    ZertzInfoCallback *on_info;
    bool (*keep_going)(void *context); /* as in a LocalQuery */
    void *context;
} LocalWatcher;

/* The same with any limits, and every report. `best` is empty if there is no move. False if the
 * engine refuses, as zertz_engine_start() would. */
bool local_run(ZertzEngine *engine, const ZertzGame *game, const ZertzLimits *limits,
               LocalWatcher watcher, char best[ZERTZ_MOVE_SIZE]);

#endif
