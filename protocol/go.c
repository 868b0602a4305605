/* Runs a search on the thread that has the turn. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "protocol/commands.h"
#include "protocol/go_params.h"

typedef struct {
    UgiSession *session;
    bool is_threat;
    char *threat; /* the moves of the last info line */
} GoState;

typedef struct {
    char text[64];
} ScoreText;

static ScoreText spell_score(const ZertzInfo *info, bool with_chances) {
    ScoreText score;
    int mate = (int)zertz_info_get(info, ZERTZ_INFO_MATE);
    int length = snprintf(score.text, sizeof score.text, "%s %d", mate ? "mate" : "cp",
                          mate ? mate : (int)zertz_info_get(info, ZERTZ_INFO_CP));
    if (with_chances)
        snprintf(score.text + length, sizeof score.text - (size_t)length, " wdl %d %d %d",
                 (int)zertz_info_get(info, ZERTZ_INFO_WIN),
                 (int)zertz_info_get(info, ZERTZ_INFO_DRAW),
                 (int)zertz_info_get(info, ZERTZ_INFO_LOSS));
    return score;
}

static void on_info(const ZertzInfo *info, void *context) {
    GoState *search = context;
    int64_t nodes = zertz_info_get(info, ZERTZ_INFO_NODES);
    int64_t microseconds = zertz_info_get(info, ZERTZ_INFO_MICROSECONDS);
    const char *line = zertz_info_line(info);
    reply(search->session,
          "info depth %" PRId64 " seldepth %" PRId64 " multipv %" PRId64 " score %s nodes %" PRId64
          " nps %.0f time %" PRId64 " hashfull %" PRId64 "%s%s",
          zertz_info_get(info, ZERTZ_INFO_DEPTH), zertz_info_get(info, ZERTZ_INFO_SELDEPTH),
          zertz_info_get(info, ZERTZ_INFO_MULTIPV),
          spell_score(info, search->session->checks[SHOWS_WDL]).text, nodes,
          1e6 * (double)nodes / (double)(microseconds ? microseconds : 1), microseconds / 1000,
          zertz_info_get(info, ZERTZ_INFO_HASHFULL), *line ? " pv " : "", line);
    if (search->is_threat) {
        free(search->threat);
        search->threat = strdup(line);
    }
}

static void conclude(const GoState *search, const char *best, const char *expected) {
    UgiSession *session = search->session;
    if (!best)
        reply(session, "%s none", search->is_threat ? "response" : "bestmove");
    else if (search->is_threat)
        reply(session, "response %s", search->threat ? search->threat : best);
    else if (expected && session->checks[NAMES_PONDER_MOVE])
        reply(session, "bestmove %s ponder %s", best, expected);
    else
        reply(session, "bestmove %s", best);
}

static void on_done(const char *best, const char *expected, void *context) {
    GoState *search = context;
    /* First, so that nothing which the host sends in answer counts as sent during the search. */
    inbox_wind_up(&search->session->inbox);
    conclude(search, best, expected);
}

static void start_search(UgiSession *session, const GoParams *params) {
    GoState search = {.session = session, .is_threat = params->is_threat};
    if (zertz_game_result(session->game) != ZERTZ_ONGOING) {
        conclude(&search, NULL, NULL);
        return;
    }
    if (!zertz_engine_prepare(session->engine, session->game, params->limits, on_info, on_done,
                              &search)) {
        refuse(session, "%s", zertz_engine_error(session->engine));
        return;
    }
    session->after_ponderhit = params->ends_by_itself ? ACTIVITY_LIMITED : ACTIVITY_UNLIMITED;
    inbox_set_activity(&session->inbox,
                       params->ponders ? ACTIVITY_UNLIMITED : session->after_ponderhit);
    /* The other thread may be blocked in a read, and would not see what has come already. */
    if (!session_catch_up(session, true)) zertz_engine_stop(session->engine);
    zertz_engine_wait(session->engine);
    inbox_end_search(&session->inbox);
    free(search.threat);
}

static void run_search(UgiSession *session, char *arguments, bool is_threat) {
    GoParams params = {.limits = zertz_limits_new(), .is_threat = is_threat};
    if (!params.limits) {
        refuse(session, "out of memory");
        return;
    }
    if (go_params_read(&params, session, arguments)) start_search(session, &params);
    zertz_limits_free(params.limits);
}

void run_go(UgiSession *session, char *arguments) { run_search(session, arguments, false); }

void run_threat(UgiSession *session, char *arguments) { run_search(session, arguments, true); }

static void on_evaluation(const ZertzInfo *info, void *session) {
    reply(session, "response %s", spell_score(info, true).text);
}

void run_eval(UgiSession *session, char *arguments) {
    if (expect_end(session, "eval", arguments) &&
        !zertz_engine_evaluate(session->engine, session->game, on_evaluation, session))
        refuse(session, "eval: %s", zertz_engine_error(session->engine));
}

void run_ponderhit(UgiSession *session, char *arguments) {
    (void)arguments;
    if (session->inbox.activity != ACTIVITY_UNLIMITED) return;
    zertz_engine_ponderhit(session->engine);
    inbox_set_activity(&session->inbox, session->after_ponderhit);
}
