/* Grows the upper tree, one visit at a time. */
#ifndef SEARCH_GROW_H
#define SEARCH_GROW_H

#include "search/worker.h"

/* Walks from the root to the node that is most due some work, does it, and backs the result up.
 * The first visit gives the root a move, even if the search has stopped. */
void grow_tree(Worker *worker) PER_CPU(grow_tree);

#endif
