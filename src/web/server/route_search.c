/* /api/v1/search: runs a search on an engine, and streams what it says. */
#include <stdlib.h>
#include <string.h>

#include "bench/host/json.h"
#include "cli/number.h"
#include "web/server/order.h"
#include "web/server/routes.h"

enum { TICK = 10 * MILLISECOND, GRACE = 2 * SECOND, LATENESS = 10 * SECOND };

typedef struct {
    Engines *engines;
    Remote *engine;
    SearchOrder order;
    const cJSON *after; /* the move that this search follows, if the order lists any */
    bool running;
    Microseconds started;
} Job;

static bool is_figure(const char *word) {
    static const char *const FIGURES[] = {"depth", "multipv", "cp", "mate", "nodes", "nps", NULL};
    for (const char *const *figure = FIGURES; *figure; figure++)
        if (!strcmp(word, *figure)) return true;
    return false;
}

/* NULL for a line with no score, or with only a bound, which proves nothing. */
static cJSON *info_event(char *cursor) {
    cJSON *event = event_object("info"), *line = cJSON_AddArrayToObject(event, "pv");
    bool in_line = false, is_bound = false;
    for (const char *word; (word = text_next_word(&cursor)) && strcmp(word, "string") != 0;) {
        const char *value = is_figure(word) ? text_next_word(&cursor) : NULL;
        int64_t number;
        if (value && parse_integer(value, INT64_MIN, INT64_MAX, &number))
            cJSON_AddNumberToObject(event, word, (double)number);
        else if (in_line && strcmp(word, "score") != 0)
            cJSON_AddItemToArray(line, cJSON_CreateString(word));
        in_line = !value && (in_line || !strcmp(word, "pv"));
        is_bound |= !strcmp(word, "upperbound") || !strcmp(word, "lowerbound");
    }
    if (!is_bound && (cJSON_HasObjectItem(event, "cp") || cJSON_HasObjectItem(event, "mate")))
        return event;
    cJSON_Delete(event);
    return NULL;
}

static bool ends_search(const char *word) {
    return word && (!strcmp(word, "bestmove") || !strcmp(word, "response"));
}

static cJSON *conclude(Job *job, const char *best, bool *over) {
    cJSON *event = event_object("done");
    if (best && strcmp(best, "none") != 0) json_add_text(event, "best", best);
    if (job->after) {
        cJSON_AddStringToObject(event, "after", job->after->valuestring);
        job->after = job->after->next;
    }
    job->running = false;
    *over = !job->after;
    return event;
}

/* The engine's state is unknown, so the next search gets a fresh one. */
static cJSON *fail(Job *job, const char *what, const char *detail, bool *over) {
    Problem problem;
    problem_set(&problem, "the engine %s%s", what, detail);
    process_end(job->engine->process, 0);
    job->engine->process = NULL;
    job->running = false;
    *over = true;
    return error_object(problem.text);
}

static bool begin(Job *job) {
    char *lines = search_order_lines(&job->order, job->after ? job->after->valuestring : NULL);
    job->started = os_microseconds();
    job->running = process_write(job->engine->process, lines, job->started + LATENESS) == IO_OK;
    free(lines);
    return job->running;
}

static cJSON *next_event(void *context, bool *over) {
    static const char REFUSAL[] = "info string error:";
    Job *job = context;
    if (!job->running && !begin(job)) return fail(job, "has stopped", "", over);
    if (job->order.longest && os_microseconds() > job->started + job->order.longest + LATENESS)
        return fail(job, "does not answer", "", over);
    char *cursor;
    IoStatus status = process_read_line(job->engine->process, os_microseconds() + TICK, &cursor);
    if (status == IO_TIMEOUT) return NULL;
    if (status != IO_OK) return fail(job, "has stopped", "", over);
    text_tidy(cursor);
    if (!strncmp(cursor, REFUSAL, strlen(REFUSAL)))
        return fail(job, "refused the search:", cursor + strlen(REFUSAL), over);
    const char *word = text_next_word(&cursor);
    if (ends_search(word)) return conclude(job, text_next_word(&cursor), over);
    return word && !strcmp(word, "info") ? info_event(cursor) : NULL;
}

static bool stop_search(Process *process) {
    Microseconds deadline = os_microseconds() + GRACE;
    if (process_write(process, "stop\n", deadline) != IO_OK) return false;
    for (char *cursor; process_read_line(process, deadline, &cursor) == IO_OK;) {
        text_tidy(cursor);
        if (ends_search(text_next_word(&cursor))) return true;
    }
    return false;
}

static void close_job(void *context) {
    Job *job = context;
    if (job->engine) {
        if (job->running && !stop_search(job->engine->process)) remote_quit(job->engine);
        engines_give_back(job->engines, job->engine);
    }
    search_order_free(&job->order);
    free(job);
}

Reply route_search(const Call *call) {
    Problem problem;
    Job *job = allocated(calloc(1, sizeof *job));
    job->engines = call->engines;
    bool valid = search_order_read(&job->order, call->json, &problem);
    if (valid) job->engine = engines_take(call->engines, &job->order.setup, &problem);
    if (!job->engine) {
        close_job(job);
        return reply_error(valid ? MHD_HTTP_SERVICE_UNAVAILABLE : MHD_HTTP_BAD_REQUEST, "%s",
                           problem.text);
    }
    job->after = job->order.after ? job->order.after->child : NULL;
    return reply_stream(call->connection, (Source){next_event, close_job, job});
}
