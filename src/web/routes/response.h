/* What a route answers: one JSON object, or work that streams them. */
#ifndef WEB_ROUTES_RESPONSE_H
#define WEB_ROUTES_RESPONSE_H

#include <cJSON.h>

#include "base/problem.h"

enum { MAX_BODY_MIB = 8, MAX_BODY = MAX_BODY_MIB << 20 };

typedef enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORISED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_METHOD_NOT_ALLOWED = 405,
    HTTP_TOO_LARGE = 413,
    HTTP_UNAVAILABLE = 503
} HttpStatus;

/* Where a stream's events go. */
typedef struct {
    /* Frees the event. Any thread may call it, one at a time. */
    void (*send)(void *transport, cJSON *event);
    /* False once nobody listens. Ask it often, on the stream's own thread. */
    bool (*is_wanted)(void *transport);
    void *transport;
} EventSink;

/* The transport calls `run` at most once, and then `close`. */
typedef struct {
    void (*run)(void *job, const EventSink *sink);
    void (*close)(void *job);
    void *job;
} EventStream;

typedef struct {
    HttpStatus status;
    cJSON *json; /* for the transport to free; NULL for a stream */
    EventStream stream;
} Response;

Response response_json(cJSON *json);
Response response_error(HttpStatus status, const char *format, ...) PRINTF_LIKE(2, 3);
Response response_stream(EventStream stream);
Response response_too_large(void);
/* For a call that was dropped before its work was done. */
Response response_called_off(void);

/* {"type": type} */
cJSON *event_object(const char *type);
/* {"error": text}, which is also how a stream ends badly. */
cJSON *error_object(const char *text);
/* The JSON and a line's end, for the caller to free. Frees `json`. */
char *json_line(cJSON *json);

#endif
