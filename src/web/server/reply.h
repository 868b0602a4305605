/* What the server sends: files, JSON, and streams with one JSON object a line. */
#ifndef WEB_SERVER_REPLY_H
#define WEB_SERVER_REPLY_H

#include <cJSON.h>
#include <microhttpd.h>

#include "base/problem.h"

/* Its name before libmicrohttpd 0.9.74. */
#ifndef MHD_HTTP_CONTENT_TOO_LARGE
#define MHD_HTTP_CONTENT_TOO_LARGE MHD_HTTP_PAYLOAD_TOO_LARGE
#endif

typedef struct {
    unsigned status;
    const char *type;
    struct MHD_Response *response;
} Reply;

/* A stream's source. `next` may wait briefly, and returns an event or NULL; it sets `over` with the
 * last one. `close` is called once, also if the page goes away first. */
typedef struct {
    cJSON *(*next)(void *context, bool *over);
    void (*close)(void *context);
    void *context;
} EventSource;

Reply reply_asset(const char *path);
/* Frees `json`. */
Reply reply_json(cJSON *json);
Reply reply_error(unsigned status, const char *format, ...) PRINTF_LIKE(2, 3);
Reply reply_stream(struct MHD_Connection *connection, EventSource source);

/* {"type": type} */
cJSON *event_object(const char *type);
/* {"error": text}, which is also how a stream ends badly. */
cJSON *error_object(const char *text);

enum MHD_Result reply_send(struct MHD_Connection *connection, Reply reply);

#endif
