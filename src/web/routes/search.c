/* /api/v1/search: runs a search on an engine, and streams what it says. */
#include <stdlib.h>

#include "base/json.h"
#include "base/memory.h"
#include "eval/chance.h"
#include "web/routes/routes.h"

typedef struct {
    Engines *engines;
    Engine *engine;
    SearchRequest search;
    const EventSink *sink;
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

static void on_info(const UgiLine *info, void *context) {
    const EventSink *sink = ((SearchJob *)context)->sink;
    cJSON *event = info_event(info);
    if (event) sink->send(sink->transport, event);
}

static bool keep_going(void *context) {
    const EventSink *sink = ((SearchJob *)context)->sink;
    return sink->is_wanted(sink->transport);
}

static cJSON *done_event(const char *best, const char *after) {
    cJSON *event = event_object("done");
    if (*best) json_add_text(event, "best", best);
    if (after) cJSON_AddStringToObject(event, "after", after);
    return event;
}

/* Searches after the move, unless that is NULL. False if the stream is over. */
static bool search_after(SearchJob *job, const char *move) {
    SearchListener listener = {.on_info = on_info, .keep_going = keep_going, .context = job};
    Problem problem;
    /* The move is legal, so only a lack of memory can refuse it. */
    if (move && !zertz_game_play(job->search.game, move)) allocated(NULL);
    bool answered = engine_search(job->engine, &job->search, &listener, &problem);
    if (move) zertz_game_undo(job->search.game);
    if (!keep_going(job)) return false;
    job->sink->send(job->sink->transport,
                    answered ? done_event(listener.best, move) : error_object(problem.text));
    return answered;
}

static void run_job(void *context, const EventSink *sink) {
    SearchJob *job = context;
    job->sink = sink;
    if (!job->search.after) search_after(job, NULL);
    const cJSON *move;
    cJSON_ArrayForEach(move, job->search.after) {
        if (!search_after(job, move->valuestring)) break;
    }
}

static void close_job(void *context) {
    SearchJob *job = context;
    if (job->engine) engines_give_back(job->engines, job->engine);
    search_request_free(&job->search);
    free(job);
}

Response route_search(const Call *call) {
    Problem problem;
    SearchJob *job = allocated(calloc(1, sizeof *job));
    job->engines = call->engines;
    bool valid = search_request_read(&job->search, call->json, &problem);
    if (valid) job->engine = engines_take(call->engines, &job->search.setup, &problem);
    if (job->engine) return response_stream((EventStream){run_job, close_job, job});
    close_job(job);
    return response_error(valid ? HTTP_UNAVAILABLE : HTTP_BAD_REQUEST, "%s", problem.text);
}
