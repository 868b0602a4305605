/* The search threads and their memory. They sleep between searches. All search the same root, and
 * help each other through the table (Lazy SMP). */
#ifndef SEARCH_CREW_H
#define SEARCH_CREW_H

#include "search/worker.h"

enum { MAX_THREADS = 32, CREW_STACK_SIZE = 8 << 20 };

typedef struct Crew Crew;

typedef struct {
    void (*think)(Worker *worker, void *context);
    /* Called on thread 0, after all have finished. */
    void (*finish)(void *context);
    void *context;
} CrewJob;

/* NULL if the memory or the threads cannot be had. */
Crew *crew_new(int threads, size_t bytes, CrewJob job);
void crew_free(Crew *crew);

Table *crew_table(Crew *crew);

/* These two need the crew to be idle. Forgetting also makes the memory resident, as there is time
 * for that between games. */
void crew_forget(Crew *crew);
void crew_prepare(Crew *crew, Search *search);

/* Thread 0's part of a prepared search is done by its own thread, or else by whoever waits. */
void crew_start(Crew *crew);
void crew_wait(Crew *crew);

#endif
