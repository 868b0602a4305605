/* The routes that docs/gui-api.md describes. They know nothing of their transport, which is HTTP
 * in server/ and a web worker's messages in worker/. */
#ifndef WEB_ROUTES_ROUTES_H
#define WEB_ROUTES_ROUTES_H

#include "web/routes/engines.h"
#include "web/routes/response.h"

/* It lasts until the route returns, which for a stream is before the work begins. */
typedef struct {
    Engines *engines;
    const char *library; /* the file of the game library; NULL for the user's own */
    const char *body;    /* followed by a NUL */
    size_t size;
    const cJSON *json; /* set by route_call() */
    /* A value of the query string, or NULL. */
    const char *(*parameter)(void *transport, const char *name);
    /* False once nobody waits for the answer. */
    bool (*is_wanted)(void *transport);
    void *transport;
} Call;

typedef struct Route Route;

/* By a name such as "game". NULL if there is none. */
const Route *route_named(const char *name);
Response route_call(const Route *route, Call call);

Response route_game(const Call *call);
Response route_openings(const Call *call);
Response route_search(const Call *call);
Response route_convert(const Call *call);
Response route_review(const Call *call);
Response route_explain(const Call *call);
Response route_trial(const Call *call);
Response route_library_explore(const Call *call);
Response route_library_find(const Call *call);
Response route_library_game(const Call *call);
Response route_library_import(const Call *call);

#endif
