#include "web/worker/engines.h"

#include <stdlib.h>

#include "base/memory.h"
#include "client/local.h"
#include "web/worker/imports.h"

static bool set_options(ZertzEngine *library, const Setup *setup) {
    for (int i = 0; i < SETTINGS; i++) {
        if (i == SETTING_THREADS && !page_gives_threads()) continue;
        if (!zertz_engine_set(library, SETTING_KINDS[i].option, setup->values[i])) return false;
    }
    return true;
}

Engine *engines_take(Engines *engines, const Setup *setup, Problem *problem) {
    Engine *engine = &engines->only;
    if (!engine->library) engine->library = allocated(zertz_engine_new());
    if (!set_options(engine->library, setup)) {
        problem_set(problem, "%s", zertz_engine_error(engine->library));
        return NULL;
    }
    if (!setup_keeps_table(&engine->setup, setup)) zertz_engine_clear(engine->library);
    engine->setup = *setup;
    return engine;
}

Engine *engines_reserve(Engines *engines, Problem *problem) {
    (void)problem;
    return &engines->only;
}

void engines_give_back(Engines *engines, Engine *engine) { (void)engines, (void)engine; }

static void set_figure(UgiLine *line, int figure, int64_t value) {
    line->has[figure] = true;
    line->figures[figure] = value;
}

static void on_info(const ZertzInfo *info, void *context) {
    const SearchListener *listener = context;
    UgiLine line = {.kind = UGI_INFO};
    int64_t mate = zertz_info_get(info, ZERTZ_INFO_MATE);
    int64_t nodes = zertz_info_get(info, ZERTZ_INFO_NODES);
    int64_t microseconds = zertz_info_get(info, ZERTZ_INFO_MICROSECONDS);
    set_figure(&line, INFO_DEPTH, zertz_info_get(info, ZERTZ_INFO_DEPTH));
    set_figure(&line, INFO_MULTIPV, zertz_info_get(info, ZERTZ_INFO_MULTIPV));
    set_figure(&line, mate ? INFO_MATE : INFO_CP,
               mate ? mate : zertz_info_get(info, ZERTZ_INFO_CP));
    set_figure(&line, INFO_NODES, nodes);
    set_figure(&line, INFO_NPS, nodes * 1000000 / (microseconds > 0 ? microseconds : 1));
    char *moves = formatted("%s", zertz_info_line(info));
    for (char *rest = moves; *rest && line.pv_length < MAX_PV;)
        line.pv[line.pv_length++] = text_next_word(&rest);
    listener->on_info(&line, listener->context);
    free(moves);
}

static bool keep_going(void *context) {
    const SearchListener *listener = context;
    return listener->keep_going(listener->context);
}

/* ZERTZ_LIMIT_INFINITE is left out: an engine that waits idly for `stop` could not hear it. */
static ZertzLimits *limits_of(const SearchRequest *search) {
    ZertzLimits *limits = allocated(zertz_limits_new());
    for (int i = 0; i < SEARCH_LIMITS; i++)
        if (search->limits[i] != LIMIT_UNSET)
            zertz_limits_set(limits, (ZertzLimit)i, (double)search->limits[i]);
    if (search->threat) zertz_limits_set(limits, ZERTZ_LIMIT_THREAT, 1);
    if (search->moves && !zertz_limits_set_moves(limits, search->moves)) allocated(NULL);
    return limits;
}

bool engine_search(Engine *engine, const SearchRequest *search, SearchListener *listener,
                   Problem *problem) {
    ZertzLimits *limits = limits_of(search);
    bool ran = local_run(engine->library, search->game, limits,
                         (LocalWatcher){on_info, keep_going, listener}, listener->best);
    zertz_limits_free(limits);
    return ran || problem_set(problem, "the engine refused the search: %s",
                              zertz_engine_error(engine->library));
}
