/* A search's limits, and how its time is shared out. */
#ifndef SEARCH_CLOCK_H
#define SEARCH_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

enum { NO_LIMIT = -1 };

/* Times are in microseconds. Each number may be NO_LIMIT. */
typedef struct {
    int64_t movetime, time[2], increment[2], moves_to_go;
    int64_t depth, nodes, mate;
    bool infinite, ponder, threat;
} Limits;

typedef struct {
    int64_t aim;  /* stop here, unless the best move is in trouble */
    int64_t most; /* stop here, whatever the state */
    bool saves;   /* time that is not used now is there for later moves */
} TimeBudget;

Limits limits_none(void);

/* Both times are NO_LIMIT if no clock applies. `overhead` is what the host loses on each move. */
TimeBudget clock_budget(const Limits *limits, int side, int64_t overhead);
/* On an empty board there is little to choose, so most of the time is kept for later. */
TimeBudget clock_first_move(TimeBudget budget);

#endif
