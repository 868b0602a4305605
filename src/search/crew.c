#include "search/crew.h"

#include <stdlib.h>

#include "os/os.h"

enum { PAGE = 4096, MOST_FOR_A_WORKER = 256 << 20 };

typedef struct {
    Crew *crew;
    Worker *worker;
    pthread_t thread;
    bool busy;
} Member;

struct Crew {
    CrewJob job;
    char *memory;
    size_t size, worker_size;
    Table table;
    Search *search;
    pthread_mutex_t lock;
    pthread_cond_t work, rest;
    bool resident, closing;
    bool unled; /* nobody has taken on thread 0's part of the search */
    int count, running;
    Member members[MAX_THREADS];
};

static void await_rest(Crew *crew, int first) {
    pthread_mutex_lock(&crew->lock);
    for (int i = first; i < crew->count; i++)
        while (crew->members[i].busy) pthread_cond_wait(&crew->rest, &crew->lock);
    pthread_mutex_unlock(&crew->lock);
}

static void do_job(Member *member) {
    Crew *crew = member->crew;
    worker_join(member->worker, crew->search);
    crew->job.think(member->worker, crew->job.context);
    if (member != &crew->members[0]) return;
    atomic_store(&crew->search->brake.stop, true);
    await_rest(crew, 1);
    crew->job.finish(crew->job.context);
}

static void *serve(void *argument) {
    Member *member = argument;
    Crew *crew = member->crew;
    pthread_mutex_lock(&crew->lock);
    for (;;) {
        while (!member->busy && !crew->closing) pthread_cond_wait(&crew->work, &crew->lock);
        if (!member->busy) break;
        pthread_mutex_unlock(&crew->lock);
        do_job(member);
        pthread_mutex_lock(&crew->lock);
        member->busy = false;
        pthread_cond_broadcast(&crew->rest);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

static bool start_threads(Crew *crew) {
    for (; crew->running < crew->count; crew->running++) {
        Member *member = &crew->members[crew->running];
        member->crew = crew;
        if (!os_start_thread(&member->thread, CREW_STACK_SIZE, serve, member)) return false;
    }
    return true;
}

/* The workers share one half of the memory, and the table has the rest. */
static void divide_memory(Crew *crew, size_t bytes) {
    size_t share = bytes / 2 / (size_t)crew->count;
    if (share > MOST_FOR_A_WORKER) share = MOST_FOR_A_WORKER;
    size_t table_size = bytes - share * (size_t)crew->count;
    if (share < worker_least_size()) share = worker_least_size();
    crew->worker_size = (share + PAGE - 1) / PAGE * PAGE;
    crew->size = crew->worker_size * (size_t)crew->count + table_size;
}

static void lay_out(Crew *crew) {
    size_t workers = crew->worker_size * (size_t)crew->count;
    table_init(&crew->table, crew->memory + workers, crew->size - workers);
    for (int i = 0; i < crew->count; i++)
        crew->members[i].worker =
            worker_place(crew->memory + crew->worker_size * (size_t)i, crew->worker_size, i);
}

Crew *crew_new(int threads, size_t bytes, CrewJob job) {
    Crew *crew = calloc(1, sizeof *crew);
    if (!crew) return NULL;
    crew->job = job;
    crew->count = threads;
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->work, NULL);
    pthread_cond_init(&crew->rest, NULL);
    divide_memory(crew, bytes);
    crew->memory = os_allocate(crew->size);
    if (crew->memory) lay_out(crew);
    if (crew->memory && start_threads(crew)) return crew;
    crew_free(crew);
    return NULL;
}

void crew_free(Crew *crew) {
    if (!crew) return;
    crew_wait(crew);
    pthread_mutex_lock(&crew->lock);
    crew->closing = true;
    pthread_cond_broadcast(&crew->work);
    pthread_mutex_unlock(&crew->lock);
    for (int i = 0; i < crew->running; i++) pthread_join(crew->members[i].thread, NULL);
    pthread_cond_destroy(&crew->rest);
    pthread_cond_destroy(&crew->work);
    pthread_mutex_destroy(&crew->lock);
    os_release(crew->memory, crew->size);
    free(crew);
}

Table *crew_table(Crew *crew) { return &crew->table; }

void crew_forget(Crew *crew) {
    if (!crew->resident) os_make_resident(crew->memory, crew->size);
    crew->resident = true;
    table_clear(&crew->table);
    for (int i = 0; i < crew->count; i++) worker_forget(crew->members[i].worker);
}

static void wake(Crew *crew, int first, int end) {
    if (first == end) return;
    pthread_mutex_lock(&crew->lock);
    for (int i = first; i < end; i++) crew->members[i].busy = true;
    pthread_mutex_unlock(&crew->lock);
    pthread_cond_broadcast(&crew->work);
}

void crew_prepare(Crew *crew, Search *search) {
    crew->search = search;
    crew->unled = true;
    wake(crew, 1, crew->count);
}

void crew_start(Crew *crew) {
    crew->unled = false;
    wake(crew, 0, 1);
}

void crew_wait(Crew *crew) {
    if (crew->unled) {
        crew->unled = false;
        do_job(&crew->members[0]);
    }
    await_rest(crew, 0);
}
