#include "web/server/reply.h"

#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/asset.h"
#include "base/json.h"
#include "base/memory.h"
#include "client/process.h"

enum { STREAM_BLOCK = 4096, KEEP_ALIVE = 10 * SECOND };

static const char *const HEADERS[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
     "require-trusted-types-for 'script'; trusted-types 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cross-Origin-Opener-Policy", "same-origin"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
    {NULL, NULL},
};

static const char *media_type(const char *path) {
    const char *ending = strrchr(path, '.');
    if (!strcmp(ending, ".html")) return "text/html; charset=utf-8";
    if (!strcmp(ending, ".js")) return "text/javascript; charset=utf-8";
    if (!strcmp(ending, ".css")) return "text/css; charset=utf-8";
    if (!strcmp(ending, ".svg")) return "image/svg+xml";
    return "text/plain; charset=utf-8";
}

Reply reply_asset(const char *path) {
    if (!strcmp(path, "/")) path = "/index.html";
    for (const Asset *asset = PAGE_ASSETS; asset->path; asset++)
        if (!strcmp(path, asset->path))
            return (Reply){MHD_HTTP_OK, media_type(path),
                           MHD_create_response_from_buffer(asset->size, (void *)asset->bytes,
                                                           MHD_RESPMEM_PERSISTENT)};
    return reply_error(MHD_HTTP_NOT_FOUND, "there is no such page");
}

/* Frees `json`. */
static char *json_line(cJSON *json) {
    char *text = allocated(cJSON_PrintUnformatted(json));
    char *line = formatted("%s\n", text);
    cJSON_free(text);
    cJSON_Delete(json);
    return line;
}

Reply reply_json(cJSON *json) {
    char *line = json_line(json);
    return (Reply){MHD_HTTP_OK, "application/json",
                   MHD_create_response_from_buffer_with_free_callback(strlen(line), line, free)};
}

cJSON *event_object(const char *type) {
    cJSON *event = json_object();
    cJSON_AddStringToObject(event, "type", type);
    return event;
}

cJSON *error_object(const char *text) {
    cJSON *object = json_object();
    json_add_text(object, "error", text);
    return object;
}

Reply reply_error(unsigned status, const char *format, ...) {
    Problem problem;
    va_list values;
    va_start(values, format);
    vsnprintf(problem.text, sizeof problem.text, format, values);
    va_end(values);
    Reply reply = reply_json(error_object(problem.text));
    reply.status = status;
    return reply;
}

typedef struct {
    EventSource source;
    int socket;
    bool over;
    char *line;
    size_t sent; /* of `line` */
} Stream;

/* A failed write would tell too, but a deep search writes nothing for minutes. */
static bool page_has_gone(const Stream *stream) {
    struct pollfd watch = {.fd = stream->socket, .events = POLLRDHUP};
    return poll(&watch, 1, 0) > 0;
}

/* After a long silence it gives an empty line, which keeps the connection from timing out. */
static char *await_line(Stream *stream) {
    Microseconds deadline = os_microseconds() + KEEP_ALIVE;
    while (!stream->over && !page_has_gone(stream)) {
        cJSON *event = stream->source.next(stream->source.context, &stream->over);
        if (event) return json_line(event);
        if (os_microseconds() > deadline) return formatted("\n");
    }
    return NULL;
}

static ssize_t stream_read(void *context, uint64_t position, char *out, size_t room) {
    (void)position;
    Stream *stream = context;
    if (!stream->line || !stream->line[stream->sent]) {
        free(stream->line);
        stream->line = await_line(stream);
        stream->sent = 0;
    }
    if (!stream->line)
        return stream->over ? MHD_CONTENT_READER_END_OF_STREAM : MHD_CONTENT_READER_END_WITH_ERROR;
    size_t size = strnlen(stream->line + stream->sent, room);
    memcpy(out, stream->line + stream->sent, size);
    stream->sent += size;
    return (ssize_t)size;
}

static void stream_free(void *context) {
    Stream *stream = context;
    stream->source.close(stream->source.context);
    free(stream->line);
    free(stream);
}

Reply reply_stream(struct MHD_Connection *connection, EventSource source) {
    Stream *stream = allocated(calloc(1, sizeof *stream));
    stream->source = source;
    stream->socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    return (Reply){MHD_HTTP_OK, "application/x-ndjson",
                   MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK, stream_read,
                                                     stream, stream_free)};
}

enum MHD_Result reply_send(struct MHD_Connection *connection, Reply reply) {
    struct MHD_Response *response = allocated(reply.response);
    MHD_add_response_header(response, "Content-Type", reply.type);
    for (int i = 0; HEADERS[i][0]; i++)
        MHD_add_response_header(response, HEADERS[i][0], HEADERS[i][1]);
    enum MHD_Result queued = MHD_queue_response(connection, reply.status, response);
    MHD_destroy_response(response);
    return queued;
}
