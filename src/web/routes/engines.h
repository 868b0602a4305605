/* The engines that the routes use. Each transport has its own kind: processes that speak UGI in
 * server/engines.c, and the library itself in worker/engines.c. */
#ifndef WEB_ROUTES_ENGINES_H
#define WEB_ROUTES_ENGINES_H

#include "client/ugi_line.h"
#include "web/routes/search_request.h"

typedef struct Engines Engines;
typedef struct Engine Engine;

typedef struct {
    void (*on_info)(const UgiLine *info, void *context);
    bool (*keep_going)(void *context);
    void *context;
    char best[ZERTZ_MOVE_SIZE]; /* the answer; empty if there is no move */
} SearchListener;

/* Lends an engine that is set up so. NULL if none can be had. */
Engine *engines_take(Engines *engines, const Setup *setup, Problem *problem);
/* Holds an engine unused, for work that brings its own. NULL if all stay busy. */
Engine *engines_reserve(Engines *engines, Problem *problem);
void engines_give_back(Engines *engines, Engine *engine);

/* Searches the request's game, until its limits or the listener end that. False if it failed. */
bool engine_search(Engine *engine, const SearchRequest *search, SearchListener *listener,
                   Problem *problem);

#endif
