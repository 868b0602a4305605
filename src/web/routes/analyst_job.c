#include "web/routes/analyst_job.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "os/os.h"

enum { TICK_MICROSECONDS = 100000, PERMILLE = 1000 };

typedef struct {
    Engines *engines;
    Engine *seat; /* the analyst has an engine of its own, which counts as one of these */
    AnalystWork work;
    const EventSink *sink;
    int64_t next_tick;
} AnalystJob;

static bool on_progress(double done, void *context) {
    AnalystJob *job = context;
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
    AnalystJob *job = context;
    job->sink = sink;
    Problem problem;
    Analyst *analyst = analyst_new(
        &(AnalystSettings){.nodes = job->work.nodes, .on_progress = on_progress, .context = job},
        &problem);
    if (!analyst) {
        sink->send(sink->transport, error_object(problem.text));
        return;
    }
    cJSON *event = event_object("done");
    job->work.work(analyst, job->work.subject, event);
    if (analyst_cancelled(analyst))
        cJSON_Delete(event);
    else
        sink->send(sink->transport, event);
    analyst_free(analyst);
}

static void close_job(void *context) {
    AnalystJob *job = context;
    if (job->seat) engines_give_back(job->engines, job->seat);
    job->work.free_subject(job->work.subject);
    free(job);
}

Response analyst_job_start(const Call *call, AnalystWork work) {
    Problem problem;
    AnalystJob *job = allocated(calloc(1, sizeof *job));
    job->engines = call->engines;
    job->work = work;
    job->seat = engines_reserve(call->engines, &problem);
    if (job->seat) return response_stream((EventStream){run_job, close_job, job});
    close_job(job);
    return response_error(HTTP_UNAVAILABLE, "%s", problem.text);
}
