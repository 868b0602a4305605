/* Counts one thread's nodes, and tells it when to stop. */
#ifndef SEARCH_METER_H
#define SEARCH_METER_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* What the threads of one search share. */
typedef struct {
    atomic_bool stop;
    _Atomic int64_t deadline; /* on os_microseconds() */
    _Atomic int64_t nodes;
    int64_t node_limit;
} Brake;

typedef struct {
    Brake *brake;
    int uncounted; /* nodes not yet added to the brake's */
    int interval;
    int64_t nodes, last_node; /* this thread's own, and where its ration ends */
    bool stopped;
} Meter;

void meter_start(Meter *meter, Brake *brake);

/* Hands in the nodes, and looks at the brake. */
void meter_poll(Meter *meter);

/* Stops this thread after so many more nodes. NO_RATION lets it go on, unless the search is over.
 */
enum { NO_RATION = -1 };
void meter_ration(Meter *meter, int64_t nodes);

/* Counts a node. True once the search must stop: every result after that is void. */
static inline bool meter_tick(Meter *meter) {
    if (++meter->uncounted >= meter->interval) meter_poll(meter);
    return meter->stopped;
}

#endif
