/* The routes under /api/v1/, which docs/gui-api.md describes. */
#ifndef WEB_SERVER_ROUTES_H
#define WEB_SERVER_ROUTES_H

#include "web/server/engines.h"
#include "web/server/reply.h"

/* The body and its JSON last until the route returns. */
typedef struct {
    struct MHD_Connection *connection;
    Engines *engines;
    const char *body;
    size_t size;
    const cJSON *json;
} Call;

Reply route_game(const Call *call);
Reply route_openings(const Call *call);
Reply route_search(const Call *call);
Reply route_convert(const Call *call);
Reply route_review(const Call *call);

#endif
