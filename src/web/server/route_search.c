/* /api/v1/search: runs a search on an engine, and streams what it says. */
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/memory.h"
#include "eval/chance.h"
#include "web/server/routes.h"
#include "web/server/search_request.h"

enum { TICK = 10 * MILLISECOND, LATENESS = 10 * SECOND };

typedef struct {
    Engines *engines;
    Remote *engine;
    SearchRequest search;
    const cJSON *after; /* the move that this search follows, if the request lists any */
    bool running;
    Microseconds started;
} SearchJob;

/* NULL for a line with no score, or with only a bound, which proves nothing. */
static cJSON *info_event(const UgiLine *info) {
    if (info->is_upper_bound || info->is_lower_bound ||
        !(info->has[INFO_CP] || info->has[INFO_MATE]))
        return NULL;
    cJSON *event = event_object("info");
    cJSON_AddItemToObject(event, "pv", cJSON_CreateStringArray(info->pv, info->pv_length));
    for (int i = 0; i < INFO_FIGURES; i++)
        if (info->has[i]) cJSON_AddNumberToObject(event, INFO_NAMES[i], (double)info->figures[i]);
    int64_t mate = info->figures[INFO_MATE];
    cJSON_AddNumberToObject(event, "chance",
                            mate ? mate > 0 : score_chance((double)info->figures[INFO_CP]));
    return event;
}

static cJSON *conclude(SearchJob *job, const char *best, bool *over) {
    cJSON *event = event_object("done");
    if (*best && strcmp(best, "none") != 0) json_add_text(event, "best", best);
    if (job->after) {
        cJSON_AddStringToObject(event, "after", job->after->valuestring);
        job->after = job->after->next;
    }
    job->running = false;
    *over = !job->after;
    return event;
}

/* The engine's state is unknown, so the next search gets a fresh one. */
static cJSON *fail(SearchJob *job, const char *what, const char *detail, bool *over) {
    Problem problem;
    problem_set(&problem, "the engine %s%s", what, detail);
    remote_kill(job->engine);
    job->running = false;
    *over = true;
    return error_object(problem.text);
}

static bool begin(SearchJob *job) {
    char *position =
        search_request_position(&job->search, job->after ? job->after->valuestring : NULL);
    job->started = os_microseconds();
    job->running = remote_start_search(job->engine, position, job->search.go) == FAULT_NONE;
    free(position);
    return job->running;
}

static cJSON *next_event(void *context, bool *over) {
    SearchJob *job = context;
    if (!job->running && !begin(job)) return fail(job, "has stopped", "", over);
    if (job->search.longest && os_microseconds() > job->started + job->search.longest + LATENESS)
        return fail(job, "does not answer", "", over);
    UgiLine line;
    IoStatus status = remote_read(job->engine, os_microseconds() + TICK, &line);
    if (status == IO_TIMEOUT) return NULL;
    if (status != IO_OK) return fail(job, "has stopped", "", over);
    if (line.kind == UGI_REFUSAL) return fail(job, "refused the search: ", line.text, over);
    if (line.kind == UGI_INFO) return info_event(&line);
    return line.kind == UGI_OTHER ? NULL : conclude(job, line.text, over);
}

static void close_job(void *context) {
    SearchJob *job = context;
    if (job->engine) {
        if (job->running) remote_stop_search(job->engine);
        engines_give_back(job->engines, job->engine);
    }
    search_request_free(&job->search);
    free(job);
}

Reply route_search(const Call *call) {
    Problem problem;
    SearchJob *job = allocated(calloc(1, sizeof *job));
    job->engines = call->engines;
    bool valid = search_request_read(&job->search, call->json, &problem);
    if (valid) job->engine = engines_take(call->engines, &job->search.setup, &problem);
    if (!job->engine) {
        close_job(job);
        return reply_error(valid ? MHD_HTTP_SERVICE_UNAVAILABLE : MHD_HTTP_BAD_REQUEST, "%s",
                           problem.text);
    }
    job->after = job->search.after ? job->search.after->child : NULL;
    return reply_stream(call->connection, (EventSource){next_event, close_job, job});
}
