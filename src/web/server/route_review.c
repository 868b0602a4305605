/* /api/v1/review: reviews a record on a thread of its own, and streams the progress. */
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "records/read.h"
#include "review/analyse.h"
#include "review/report.h"
#include "web/server/routes.h"

enum { TICK_MS = 100, PERMILLE = 1000 };

typedef struct {
    Engines *engines;
    Remote *seat; /* the review has an engine of its own, which counts as one of these */
    Record *record;
    pthread_t thread;
    bool started;
    atomic_int done; /* permille */
    atomic_bool cancelled, finished;
    cJSON *outcome; /* the last event, once it is `finished` */
} ReviewJob;

static bool on_progress(double done, void *context) {
    ReviewJob *job = context;
    atomic_store(&job->done, (int)(done * PERMILLE));
    return !atomic_load(&job->cancelled) && !interrupt_requested();
}

static void *work(void *context) {
    ReviewJob *job = context;
    Problem problem;
    Analyst *analyst =
        analyst_new(&(AnalystSettings){.on_progress = on_progress, .context = job}, &problem);
    Review *review = analyst ? review_record(analyst, job->record) : NULL;
    if (review) {
        job->outcome = event_object("done");
        cJSON_AddItemToObject(job->outcome, "review", review_json(review));
    } else if (!analyst) {
        job->outcome = error_object(problem.text);
    }
    review_free(review);
    if (analyst) analyst_free(analyst);
    atomic_store(&job->finished, true);
    return NULL;
}

static cJSON *next_event(void *context, bool *over) {
    ReviewJob *job = context;
    poll(NULL, 0, TICK_MS);
    *over = atomic_load(&job->finished);
    if (*over) return cJSON_Duplicate(job->outcome, true);
    cJSON *event = event_object("progress");
    cJSON_AddNumberToObject(event, "done", (double)atomic_load(&job->done) / PERMILLE);
    return event;
}

static void close_job(void *context) {
    ReviewJob *job = context;
    atomic_store(&job->cancelled, true);
    if (job->started) pthread_join(job->thread, NULL);
    if (job->seat) engines_give_back(job->engines, job->seat);
    cJSON_Delete(job->outcome);
    record_free(job->record);
    free(job);
}

typedef struct {
    Record *record;
    Problem problem;
} FirstGame;

static bool on_game(Record *record, void *context) {
    ((FirstGame *)context)->record = record;
    return false;
}

static void on_fault(const char *message, void *context) {
    problem_set(&((FirstGame *)context)->problem, "%s", message);
}

Reply route_review(const Call *call) {
    FirstGame first = {0};
    RecordVisitor visitor = {.on_game = on_game, .on_fault = on_fault, .context = &first};
    records_read_bytes("the record", call->body, call->size, &visitor);
    if (!first.record) return reply_error(MHD_HTTP_BAD_REQUEST, "%s", first.problem.text);
    Problem problem = {"cannot start a thread"};
    ReviewJob *job = allocated(calloc(1, sizeof *job));
    job->engines = call->engines;
    job->record = first.record;
    job->seat = engines_reserve(call->engines, &problem);
    job->started = job->seat && pthread_create(&job->thread, NULL, work, job) == 0;
    if (job->started)
        return reply_stream(call->connection, (EventSource){next_event, close_job, job});
    close_job(job);
    return reply_error(MHD_HTTP_SERVICE_UNAVAILABLE, "%s", problem.text);
}
