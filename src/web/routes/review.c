/* /api/v1/review: reviews a record, and streams the progress. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "os/os.h"
#include "records/read.h"
#include "review/analyse.h"
#include "review/report.h"
#include "web/routes/routes.h"

enum { TICK_MICROSECONDS = 100000, PERMILLE = 1000 };

typedef struct {
    Engines *engines;
    Engine *seat; /* the review has an engine of its own, which counts as one of these */
    Record *record;
    const EventSink *sink;
    int64_t next_tick;
} ReviewJob;

static bool on_progress(double done, void *context) {
    ReviewJob *job = context;
    int64_t now = os_microseconds();
    if (now >= job->next_tick) {
        job->next_tick = now + TICK_MICROSECONDS;
        cJSON *event = event_object("progress");
        cJSON_AddNumberToObject(event, "done", floor(done * PERMILLE) / PERMILLE);
        job->sink->send(job->sink->transport, event);
    }
    return job->sink->is_wanted(job->sink->transport);
}

static void run_job(void *context, const EventSink *sink) {
    ReviewJob *job = context;
    job->sink = sink;
    Problem problem;
    Analyst *analyst =
        analyst_new(&(AnalystSettings){.on_progress = on_progress, .context = job}, &problem);
    Review *review = analyst ? review_record(analyst, job->record) : NULL;
    if (review) {
        cJSON *event = event_object("done");
        cJSON_AddItemToObject(event, "review", review_json(review));
        sink->send(sink->transport, event);
    } else if (!analyst) {
        sink->send(sink->transport, error_object(problem.text));
    }
    review_free(review);
    analyst_free(analyst);
}

static void close_job(void *context) {
    ReviewJob *job = context;
    if (job->seat) engines_give_back(job->engines, job->seat);
    record_free(job->record);
    free(job);
}

typedef struct {
    const Call *call;
    Record *record;
    Problem problem;
    bool called_off;
} FirstGame;

static bool on_game(Record *record, void *context) {
    ((FirstGame *)context)->record = record;
    return false;
}

static void on_fault(const char *message, void *context) {
    problem_set(&((FirstGame *)context)->problem, "%s", message);
}

static bool keep_reading(void *context) {
    FirstGame *first = context;
    first->called_off |= !first->call->is_wanted(first->call->transport);
    return !first->called_off;
}

Response route_review(const Call *call) {
    FirstGame first = {.call = call};
    RecordVisitor visitor = {
        .on_game = on_game, .on_fault = on_fault, .keep_going = keep_reading, .context = &first};
    records_read_bytes("the record", call->body, call->size, &visitor);
    if (!first.record)
        return first.called_off ? response_called_off()
                                : response_error(HTTP_BAD_REQUEST, "%s", first.problem.text);
    Problem problem;
    ReviewJob *job = allocated(calloc(1, sizeof *job));
    job->engines = call->engines;
    job->record = first.record;
    job->seat = engines_reserve(call->engines, &problem);
    if (job->seat) return response_stream((EventStream){run_job, close_job, job});
    close_job(job);
    return response_error(HTTP_UNAVAILABLE, "%s", problem.text);
}
