/* The routes' transport in a web worker. One call runs at a time, on the worker's own thread. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "web/routes/routes.h"
#include "web/worker/engines.h"
#include "web/worker/imports.h"

typedef struct {
    cJSON *parameters; /* those that the route has asked for */
    pthread_mutex_t lock;
    Buffer outbox; /* a helper thread may report, but only the worker's own can reach the page */
} Exchange;

static const char *parameter(void *context, const char *name) {
    char *value = page_parameter(name);
    const cJSON *kept =
        value ? cJSON_AddStringToObject(((Exchange *)context)->parameters, name, value) : NULL;
    free(value);
    return cJSON_GetStringValue(kept);
}

static void send_event(void *context, cJSON *event) {
    Exchange *exchange = context;
    char *line = json_line(event);
    pthread_mutex_lock(&exchange->lock);
    buffer_add(&exchange->outbox, line, strlen(line));
    pthread_mutex_unlock(&exchange->lock);
    free(line);
}

static void flush(Exchange *exchange) {
    pthread_mutex_lock(&exchange->lock);
    if (exchange->outbox.length) page_write(exchange->outbox.bytes, exchange->outbox.length);
    exchange->outbox.length = 0;
    pthread_mutex_unlock(&exchange->lock);
}

static bool is_wanted(void *exchange) {
    flush(exchange);
    return page_is_waiting();
}

static Response respond(const char *name, Call call) {
    const Route *route = route_named(name);
    if (!route) return response_error(HTTP_NOT_FOUND, "there is no such route");
    if (call.size > MAX_BODY) return response_too_large();
    return route_call(route, call);
}

/* A NUL follows the body. */
void worker_call(const char *name, const char *body, size_t size);
void worker_call(const char *name, const char *body, size_t size) {
    static Engines engines;
    Exchange exchange = {.parameters = cJSON_CreateObject(), .lock = PTHREAD_MUTEX_INITIALIZER};
    Response response = respond(name, (Call){.engines = &engines,
                                             .body = body,
                                             .size = size,
                                             .parameter = parameter,
                                             .is_wanted = is_wanted,
                                             .transport = &exchange});
    page_begin(response.status);
    if (response.json) {
        send_event(&exchange, response.json);
    } else {
        response.stream.run(response.stream.job, &(EventSink){send_event, is_wanted, &exchange});
        response.stream.close(response.stream.job);
    }
    flush(&exchange);
    buffer_free(&exchange.outbox);
    cJSON_Delete(exchange.parameters);
}
