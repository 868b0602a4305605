/* One thread's whole search: iterative deepening, and the reports along the way. */
#ifndef SEARCH_THINK_H
#define SEARCH_THINK_H

#include "search/worker.h"

/* The root must not be a finished game. By the end, thread 0 has reported a line, unless the search
 * is for a threat and there is none. */
void think(Worker *worker) PER_CPU(think);

#endif
