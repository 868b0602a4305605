#include "web/server/reply.h"

#include <stdlib.h>
#include <string.h>

#include "base/asset.h"
#include "base/memory.h"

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
            return (Reply){HTTP_OK, media_type(path),
                           MHD_create_response_from_buffer(asset->size, (void *)asset->bytes,
                                                           MHD_RESPMEM_PERSISTENT)};
    return reply_json(response_error(HTTP_NOT_FOUND, "there is no such page"));
}

Reply reply_json(Response response) {
    char *line = json_line(response.json);
    return (Reply){response.status, "application/json",
                   MHD_create_response_from_buffer_with_free_callback(strlen(line), line, free)};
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
