/* Counts one thread's nodes, and tells it when to stop. */
#ifndef SEARCH_COUNTER_H
#define SEARCH_COUNTER_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* What the threads of one search share. */
typedef struct {
    atomic_bool stop;
    _Atomic int64_t deadline; /* on os_microseconds() */
    _Atomic int64_t nodes;
    int64_t node_limit;
    /* Optional. Each thread calls it now and then. */
    void (*on_long_work)(void *context);
    void *context;
} StopConditions;

typedef struct {
    StopConditions *stopping;
    int uncounted; /* nodes not yet added to the shared count */
    int interval;
    int64_t nodes, last_node; /* this thread's own, and where its own limit is */
    bool stopped;
} NodeCounter;

void counter_start(NodeCounter *counter, StopConditions *stopping);

/* Hands in the nodes, and checks the stop conditions. */
void counter_poll(NodeCounter *counter);

/* Stops this thread after so many more nodes. NO_NODE_LIMIT lets it go on, unless the search is
 * over.
 */
enum { NO_NODE_LIMIT = -1 };
void counter_limit(NodeCounter *counter, int64_t nodes);

static inline int64_t counter_nodes(const NodeCounter *counter) {
    return counter->nodes + counter->uncounted;
}

/* Counts work that is not done move by move. */
static inline void counter_charge(NodeCounter *counter, int nodes) { counter->uncounted += nodes; }

/* Counts a node. True once the search must stop: every result after that is void. */
static inline bool counter_tick(NodeCounter *counter) {
    if (++counter->uncounted >= counter->interval) counter_poll(counter);
    return counter->stopped;
}

#endif
