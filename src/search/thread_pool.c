#include "search/thread_pool.h"

#include <stdlib.h>

#include "os/os.h"

enum { MOST_FOR_PROOFS = 16 << 20 }; /* or sweeping them would hold a search up for too long */
enum { PAGE = 4096, MOST_FOR_A_WORKER = 256 << 20, FIRST_STARTED = OS_CALLER_SEARCHES ? 1 : 0 };

typedef struct {
    ThreadPool *pool;
    Worker *worker;
    pthread_t handle;
    bool busy;
} PoolThread;

struct ThreadPool {
    PoolJob job;
    char *memory;
    size_t size, worker_size, tree_size, proofs_size;
    TranspositionTable tt;
    Tree tree;
    Proofs *proofs;
    Search *search;
    pthread_mutex_t lock;
    pthread_cond_t work, idle;
    bool resident, closing;
    bool main_pending; /* nobody has taken on thread 0's part of the search */
    int count, running;
    PoolThread threads[MAX_THREADS];
};

static void await_idle(ThreadPool *pool, int first) {
    pthread_mutex_lock(&pool->lock);
    for (int i = first; i < pool->count; i++)
        while (pool->threads[i].busy) pthread_cond_wait(&pool->idle, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

static void do_job(PoolThread *thread) {
    ThreadPool *pool = thread->pool;
    worker_join(thread->worker, pool->search);
    pool->job.think(thread->worker, pool->job.context);
    if (thread != &pool->threads[0]) return;
    atomic_store(&pool->search->stopping.stop, true);
    await_idle(pool, 1);
    pool->job.finish(pool->job.context);
}

static void *idle_loop(void *argument) {
    PoolThread *thread = argument;
    ThreadPool *pool = thread->pool;
    pthread_mutex_lock(&pool->lock);
    for (;;) {
        while (!thread->busy && !pool->closing) pthread_cond_wait(&pool->work, &pool->lock);
        if (!thread->busy) break;
        pthread_mutex_unlock(&pool->lock);
        do_job(thread);
        pthread_mutex_lock(&pool->lock);
        thread->busy = false;
        pthread_cond_broadcast(&pool->idle);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static bool start_threads(ThreadPool *pool) {
    for (; pool->running < pool->count; pool->running++) {
        PoolThread *thread = &pool->threads[pool->running];
        thread->pool = pool;
        if (!os_start_thread(&thread->handle, SEARCH_STACK_SIZE, idle_loop, thread)) return false;
    }
    return true;
}

/* The workers share three eighths of the memory, the tree has a quarter, the proofs an eighth, and
 * the table the rest. */
static void divide_memory(ThreadPool *pool, size_t bytes) {
    size_t share = bytes / 8 * 3 / (size_t)pool->count;
    if (share > MOST_FOR_A_WORKER) share = MOST_FOR_A_WORKER;
    size_t table_size = bytes - share * (size_t)pool->count;
    pool->tree_size = bytes / 4;
    pool->proofs_size = bytes / 8 < MOST_FOR_PROOFS ? bytes / 8 : MOST_FOR_PROOFS;
    if (share < worker_least_size()) share = worker_least_size();
    pool->worker_size = (share + PAGE - 1) / PAGE * PAGE;
    pool->size = pool->worker_size * (size_t)pool->count + table_size;
}

static void lay_out(ThreadPool *pool) {
    size_t workers = pool->worker_size * (size_t)pool->count;
    tree_init(&pool->tree, pool->memory + workers, pool->tree_size);
    pool->proofs = proofs_place(pool->memory + workers + pool->tree_size, pool->proofs_size);
    size_t others = workers + pool->tree_size + pool->proofs_size;
    tt_init(&pool->tt, pool->memory + others, pool->size - others);
    for (int i = 0; i < pool->count; i++)
        pool->threads[i].worker =
            worker_place(pool->memory + pool->worker_size * (size_t)i, pool->worker_size, i);
}

ThreadPool *thread_pool_new(int threads, size_t bytes, PoolJob job) {
    ThreadPool *pool = calloc(1, sizeof *pool);
    if (!pool) return NULL;
    pool->job = job;
    pool->count = threads;
    pool->running = FIRST_STARTED;
    pool->threads[0].pool = pool;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->work, NULL);
    pthread_cond_init(&pool->idle, NULL);
    divide_memory(pool, bytes);
    pool->memory = os_allocate(pool->size);
    if (pool->memory) lay_out(pool);
    if (pool->memory && start_threads(pool)) return pool;
    thread_pool_free(pool);
    return NULL;
}

void thread_pool_free(ThreadPool *pool) {
    if (!pool) return;
    thread_pool_wait(pool);
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->work);
    pthread_mutex_unlock(&pool->lock);
    for (int i = FIRST_STARTED; i < pool->running; i++) pthread_join(pool->threads[i].handle, NULL);
    pthread_cond_destroy(&pool->idle);
    pthread_cond_destroy(&pool->work);
    pthread_mutex_destroy(&pool->lock);
    os_release(pool->memory, pool->size);
    free(pool);
}

Worker *thread_pool_worker(ThreadPool *pool) { return pool->threads[0].worker; }

void thread_pool_lend_tables(ThreadPool *pool, Search *search) {
    search->tt = &pool->tt;
    search->tree = &pool->tree;
    search->proofs = pool->proofs;
}

void thread_pool_clear(ThreadPool *pool) {
    if (!pool->resident) os_make_resident(pool->memory, pool->size);
    pool->resident = true;
    tt_clear(&pool->tt);
    proofs_clear(pool->proofs);
    for (int i = 0; i < pool->count; i++) worker_clear(pool->threads[i].worker);
}

static void wake(ThreadPool *pool, int first, int end) {
    if (first == end) return;
    pthread_mutex_lock(&pool->lock);
    for (int i = first; i < end; i++) pool->threads[i].busy = true;
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->work);
}

void thread_pool_prepare(ThreadPool *pool, Search *search) {
    pool->search = search;
    pool->main_pending = true;
    wake(pool, 1, pool->count);
}

void thread_pool_start(ThreadPool *pool) {
    pool->main_pending = false;
    wake(pool, 0, 1);
}

void thread_pool_wait(ThreadPool *pool) {
    if (pool->main_pending) {
        pool->main_pending = false;
        do_job(&pool->threads[0]);
    }
    await_idle(pool, 0);
}
