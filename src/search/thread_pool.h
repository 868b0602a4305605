/* The search threads and their memory. They sleep between searches.  */
#ifndef SEARCH_THREAD_POOL_H
#define SEARCH_THREAD_POOL_H

#include "search/worker.h"

enum { MAX_THREADS = 32, SEARCH_STACK_SIZE = 8 << 20 };

typedef struct ThreadPool ThreadPool;

typedef struct {
    void (*think)(Worker *worker, void *context);
    /* Called on thread 0, after all have finished. */
    void (*finish)(void *context);
    void *context;
} PoolJob;

/* NULL if the memory or the threads cannot be had. */
ThreadPool *thread_pool_new(int threads, size_t bytes, PoolJob job);
void thread_pool_free(ThreadPool *pool);

Worker *thread_pool_worker(ThreadPool *pool); /* that of thread 0 */
/* Points the search at the tree, the table and the proofs. */
void thread_pool_lend_tables(ThreadPool *pool, Search *search);

/* These two need the pool to be idle. Clearing also makes the memory resident, as there is time
 * for that between games. */
void thread_pool_clear(ThreadPool *pool);
void thread_pool_prepare(ThreadPool *pool, Search *search);

/* Thread 0's part of a prepared search is done by its own thread, or else by whoever waits. */
void thread_pool_start(ThreadPool *pool);
void thread_pool_wait(ThreadPool *pool);

#endif
