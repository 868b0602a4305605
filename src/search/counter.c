#include "search/counter.h"

#include "os/os.h"

enum { NODES_BETWEEN_POLLS = 256, LONG_WORK = 16384 };
/* A move from no search at all is worse than one that is a millisecond late. */
enum { NODES_BEFORE_DEADLINE = 1024 };

void counter_start(NodeCounter *counter, StopConditions *stopping) {
    *counter = (NodeCounter){.stopping = stopping, .interval = 1, .last_node = INT64_MAX};
}

/* Returns the nodes of all threads. */
static int64_t hand_in(NodeCounter *counter) {
    StopConditions *stopping = counter->stopping;
    int counted = counter->stopped ? 0 : counter->uncounted;
    int64_t all = atomic_fetch_add(&stopping->nodes, counted) + counted;
    counter->nodes += counted;
    if (stopping->on_long_work && counter->nodes % LONG_WORK < counted)
        stopping->on_long_work(stopping->context);
    counter->uncounted = 0;
    return all;
}

void counter_poll(NodeCounter *counter) {
    StopConditions *stopping = counter->stopping;
    int64_t left = stopping->node_limit - hand_in(counter);
    counter->interval = left < NODES_BETWEEN_POLLS ? (int)left : NODES_BETWEEN_POLLS;
    counter->stopped |= left <= 0 || counter->nodes >= counter->last_node ||
                        atomic_load(&stopping->stop) ||
                        (counter->nodes >= NODES_BEFORE_DEADLINE &&
                         os_microseconds() >= atomic_load(&stopping->deadline));
}

void counter_limit(NodeCounter *counter, int64_t nodes) {
    hand_in(counter);
    counter->last_node = nodes == NO_NODE_LIMIT ? INT64_MAX : counter->nodes + nodes;
    counter->stopped = false;
    counter_poll(counter);
}
