#include "web/routes/routes.h"

#include <string.h>

struct Route {
    const char *name;
    Response (*answer)(const Call *call);
    bool takes_json;
};

#ifdef HAVE_SQLITE
#define WITH_SQLITE(answer) answer
#else
#define WITH_SQLITE(answer) route_without_sqlite

static Response route_without_sqlite(const Call *call) {
    (void)call;
    return response_error(HTTP_UNAVAILABLE,
                          "the library needs SQLite: install libsqlite3-dev, and build again");
}
#endif

static const Route ROUTES[] = {
    {"game", route_game, true},
    {"openings", route_openings, true},
    {"search", route_search, true},
    {"convert", route_convert, false},
    {"review", route_review, false},
    {"explain", route_explain, true},
    {"trial", route_trial, true},
    {"library/explore", WITH_SQLITE(route_library_explore), true},
    {"library/find", WITH_SQLITE(route_library_find), true},
    {"library/game", WITH_SQLITE(route_library_game), true},
    {"library/import", WITH_SQLITE(route_library_import), false},
    {NULL, NULL, false},
};

const Route *route_named(const char *name) {
    for (const Route *route = ROUTES; route->name; route++)
        if (!strcmp(name, route->name)) return route;
    return NULL;
}

Response route_call(const Route *route, Call call) {
    if (!route->takes_json) return route->answer(&call);
    cJSON *json = cJSON_ParseWithOpts(call.body, NULL, true);
    call.json = json;
    Response response = cJSON_IsObject(json)
                            ? route->answer(&call)
                            : response_error(HTTP_BAD_REQUEST, "the body is not a JSON object");
    cJSON_Delete(json);
    return response;
}
