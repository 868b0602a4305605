#include "client/local.h"

#include <pthread.h> /* MinGW's semaphore.h needs it first */
#include <semaphore.h>
#include <string.h>

#include "base/memory.h"
#include "os/os.h"

typedef struct {
    ZertzEngine *engine;
    LocalWatcher watcher;
    char *best;
    sem_t done;
} RunningSearch;

static void pass_info(const ZertzInfo *info, void *context) {
    const LocalWatcher *watcher = &((RunningSearch *)context)->watcher;
    watcher->on_info(info, watcher->context);
}

static void keep_best(const char *best, const char *reply, void *context) {
    (void)reply;
    snprintf(((RunningSearch *)context)->best, ZERTZ_MOVE_SIZE, "%s", best ? best : "");
}

static void stop_if_asked(void *context) {
    const RunningSearch *search = context;
    if (!search->watcher.keep_going(search->watcher.context)) zertz_engine_stop(search->engine);
}

#ifdef __EMSCRIPTEN__

static bool run(RunningSearch *search, const ZertzGame *game, const ZertzLimits *limits) {
    if (!zertz_engine_prepare(search->engine, game, limits, pass_info, keep_best, search))
        return false;
    if (search->watcher.keep_going) os_set_heartbeat(stop_if_asked, search);
    zertz_engine_wait(search->engine);
    os_set_heartbeat(NULL, NULL);
    return true;
}

#else

static void on_done(const char *best, const char *reply, void *context) {
    keep_best(best, reply, context);
    sem_post(&((RunningSearch *)context)->done);
}

static bool run(RunningSearch *search, const ZertzGame *game, const ZertzLimits *limits) {
    enum { POLL_MICROSECONDS = 50000 };
    sem_init(&search->done, 0, 0);
    bool started = zertz_engine_start(search->engine, game, limits, pass_info, on_done, search);
    while (started && search->watcher.keep_going) {
        struct timespec until = os_deadline_in(POLL_MICROSECONDS);
        if (sem_timedwait(&search->done, &until) == 0) break;
        stop_if_asked(search);
    }
    if (started) zertz_engine_wait(search->engine);
    sem_destroy(&search->done);
    return started;
}

#endif

bool local_run(ZertzEngine *engine, const ZertzGame *game, const ZertzLimits *limits,
               LocalWatcher watcher, char best[ZERTZ_MOVE_SIZE]) {
    return run(&(RunningSearch){.engine = engine, .watcher = watcher, .best = best}, game, limits);
}

typedef struct {
    ZertzEngine *engine;
    const LocalQuery *query;
    LocalAnswer answer;
} Listener;

static void on_info(const ZertzInfo *info, void *context) {
    Listener *listener = context;
    LocalAnswer *answer = &listener->answer;
    if (zertz_info_get(info, ZERTZ_INFO_MULTIPV) != 1) return;
    answer->cp = zertz_info_get(info, ZERTZ_INFO_CP);
    answer->mate = zertz_info_get(info, ZERTZ_INFO_MATE);
    answer->nodes = zertz_info_get(info, ZERTZ_INFO_NODES);
    answer->microseconds = zertz_info_get(info, ZERTZ_INFO_MICROSECONDS);
    if (snprintf(answer->line, LINE_SIZE, "%s", zertz_info_line(info)) >= LINE_SIZE)
        *strrchr(answer->line, ' ') = '\0';
    if (listener->query->until_proof && answer->mate) zertz_engine_stop(listener->engine);
}

static bool keep_going(void *context) {
    const LocalQuery *query = ((Listener *)context)->query;
    return query->keep_going(query->context);
}

static ZertzLimits *limits_of(const LocalQuery *query) {
    ZertzLimits *limits = allocated(zertz_limits_new());
    if (query->movetime > 0) zertz_limits_set(limits, ZERTZ_LIMIT_MOVETIME, query->movetime);
    if (query->nodes) zertz_limits_set(limits, ZERTZ_LIMIT_NODES, (double)query->nodes);
    if (query->depth) zertz_limits_set(limits, ZERTZ_LIMIT_DEPTH, (double)query->depth);
    if (query->mate) zertz_limits_set(limits, ZERTZ_LIMIT_MATE, (double)query->mate);
    if (query->moves && !zertz_limits_set_moves(limits, query->moves)) allocated(NULL);
    return limits;
}

LocalAnswer local_search(ZertzEngine *engine, const ZertzGame *game, LocalQuery query) {
    Listener listener = {.engine = engine, .query = &query};
    LocalWatcher watcher = {on_info, query.keep_going ? keep_going : NULL, &listener};
    ZertzLimits *limits = limits_of(&query);
    /* The moves are legal and the engine is idle, so only a lack of memory can refuse this. */
    if (!local_run(engine, game, limits, watcher, listener.answer.move)) allocated(NULL);
    zertz_limits_free(limits);
    return listener.answer;
}
