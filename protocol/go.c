/* Runs a search on the thread that has the turn. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "protocol/commands.h"
#include "protocol/order.h"

typedef struct {
    Session *session;
    bool is_threat;
    char *threat; /* the moves of the last info line */
} Search;

static void on_info(const ZertzInfo *info, void *context) {
    Search *search = context;
    int64_t mate = zertz_info_get(info, ZERTZ_INFO_MATE);
    int64_t nodes = zertz_info_get(info, ZERTZ_INFO_NODES);
    int64_t microseconds = zertz_info_get(info, ZERTZ_INFO_MICROSECONDS);
    const char *line = zertz_info_line(info);
    reply(search->session,
          "info depth %" PRId64 " seldepth %" PRId64 " multipv %" PRId64 " score %s %" PRId64
          " nodes %" PRId64 " nps %.0f time %" PRId64 " hashfull %" PRId64 "%s%s",
          zertz_info_get(info, ZERTZ_INFO_DEPTH), zertz_info_get(info, ZERTZ_INFO_SELDEPTH),
          zertz_info_get(info, ZERTZ_INFO_MULTIPV), mate ? "mate" : "cp",
          mate ? mate : zertz_info_get(info, ZERTZ_INFO_CP), nodes,
          1e6 * (double)nodes / (double)(microseconds ? microseconds : 1), microseconds / 1000,
          zertz_info_get(info, ZERTZ_INFO_HASHFULL), *line ? " pv " : "", line);
    if (search->is_threat) {
        free(search->threat);
        search->threat = strdup(line);
    }
}

static void conclude(const Search *search, const char *best, const char *expected) {
    Session *session = search->session;
    if (!best)
        reply(session, "%s none", search->is_threat ? "response" : "bestmove");
    else if (search->is_threat)
        reply(session, "response %s", search->threat ? search->threat : best);
    else if (expected && session->names_ponder_move)
        reply(session, "bestmove %s ponder %s", best, expected);
    else
        reply(session, "bestmove %s", best);
}

static void on_done(const char *best, const char *expected, void *context) {
    Search *search = context;
    /* First, so that nothing which the host sends in answer counts as sent during the search. */
    inbox_wind_up(&search->session->inbox);
    conclude(search, best, expected);
}

static void carry_out(Session *session, const Order *order) {
    Search search = {.session = session, .is_threat = order->is_threat};
    if (zertz_game_result(session->game) != ZERTZ_ONGOING) {
        conclude(&search, NULL, NULL);
        return;
    }
    if (!zertz_engine_prepare(session->engine, session->game, order->limits, on_info, on_done,
                              &search)) {
        refuse(session, "%s", zertz_engine_error(session->engine));
        return;
    }
    session->after_ponderhit = order->ends_by_itself ? ACTIVITY_LIMITED : ACTIVITY_UNLIMITED;
    inbox_set_activity(&session->inbox,
                       order->ponders ? ACTIVITY_UNLIMITED : session->after_ponderhit);
    /* The other thread may be blocked in a read, and would not see what has come already. */
    if (!session_catch_up(session, true)) zertz_engine_stop(session->engine);
    zertz_engine_wait(session->engine);
    inbox_end_search(&session->inbox);
    free(search.threat);
}

static void run_search(Session *session, char *arguments, bool is_threat) {
    Order order = {.limits = zertz_limits_new(), .is_threat = is_threat};
    if (!order.limits) {
        refuse(session, "out of memory");
        return;
    }
    if (order_read(&order, session, arguments)) carry_out(session, &order);
    zertz_limits_free(order.limits);
}

void run_go(Session *session, char *arguments) { run_search(session, arguments, false); }

void run_threat(Session *session, char *arguments) { run_search(session, arguments, true); }

void run_ponderhit(Session *session, char *arguments) {
    (void)arguments;
    if (session->inbox.activity != ACTIVITY_UNLIMITED) return;
    zertz_engine_ponderhit(session->engine);
    inbox_set_activity(&session->inbox, session->after_ponderhit);
}
