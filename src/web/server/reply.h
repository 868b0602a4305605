/* What the server sends, under the headers that confine the page. */
#ifndef WEB_SERVER_REPLY_H
#define WEB_SERVER_REPLY_H

#include <microhttpd.h>

#include "web/routes/response.h"

typedef struct {
    HttpStatus status;
    const char *type;
    struct MHD_Response *response;
} Reply;

Reply reply_asset(const char *path);
/* For a response that is no stream. */
Reply reply_json(Response response);

enum MHD_Result reply_send(struct MHD_Connection *connection, Reply reply);

#endif
