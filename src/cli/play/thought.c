#include "cli/play/thought.h"

#include "cli/args.h"

static void on_info(const ZertzInfo *info, void *context) {
    Thought *thought = context;
    thought->mate = zertz_info_get(info, ZERTZ_INFO_MATE);
}

static void on_done(const char *best, const char *reply, void *context) {
    (void)reply;
    Thought *thought = context;
    snprintf(thought->move, sizeof thought->move, "%s", best);
}

bool think(Table *table, int64_t level, Thought *thought) {
    *thought = (Thought){0};
    ZertzEngine *engine = table->engine;
    ZertzLimits *limits = zertz_limits_new();
    if (!limits) {
        command_failure("play", "out of memory");
        return false;
    }
    zertz_limits_set(limits, ZERTZ_LIMIT_MOVETIME, (double)table->movetime);
    /* Cleared, or a low level would see all that the search for a hint has seen. */
    bool started = zertz_engine_clear(engine) &&
                   zertz_engine_set(engine, ZERTZ_OPTION_SKILL, level) &&
                   zertz_engine_set(engine, ZERTZ_OPTION_SEED, table->seed) &&
                   zertz_engine_start(engine, table->game, limits, on_info, on_done, thought);
    zertz_limits_free(limits);
    if (started)
        zertz_engine_wait(engine);
    else
        command_failure("play", "%s", zertz_engine_error(engine));
    return started;
}
