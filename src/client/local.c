#include "client/local.h"

#include <pthread.h> /* MinGW's semaphore.h needs it first */
#include <semaphore.h>
#include <string.h>

#include "base/memory.h"
#include "os/os.h"

enum { POLL_MICROSECONDS = 50000 };

typedef struct {
    ZertzEngine *engine;
    bool until_proof;
    LocalAnswer answer;
    sem_t done;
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
    if (listener->until_proof && answer->mate) zertz_engine_stop(listener->engine);
}

static void on_done(const char *best, const char *reply, void *context) {
    (void)reply;
    Listener *listener = context;
    snprintf(listener->answer.move, ZERTZ_MOVE_SIZE, "%s", best ? best : "");
    sem_post(&listener->done);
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
    Listener listener = {.engine = engine, .until_proof = query.until_proof};
    sem_init(&listener.done, 0, 0);
    ZertzLimits *limits = limits_of(&query);
    /* The moves are legal and the engine is idle, so only a lack of memory can refuse this. */
    if (!zertz_engine_start(engine, game, limits, on_info, on_done, &listener)) allocated(NULL);
    zertz_limits_free(limits);
    while (query.keep_going) {
        struct timespec until = os_deadline_in(POLL_MICROSECONDS);
        if (sem_timedwait(&listener.done, &until) == 0) break;
        if (!query.keep_going(query.context)) zertz_engine_stop(engine);
    }
    zertz_engine_wait(engine);
    sem_destroy(&listener.done);
    return listener.answer;
}
