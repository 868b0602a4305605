#include "review/analyst.h"

#include <math.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "zertz/zertz.h"

enum { HASH_MIB = 96, POLL_NANOSECONDS = 50000000, NANOSECONDS = 1000000000 };

struct Analyst {
    AnalystSettings settings;
    ZertzEngine *engine;
    double budget, spent;
    bool cancelled;
    /* The engine's thread has these until it posts `answered`. */
    sem_t answered;
    Opinion answer;
    double answer_units;
};

typedef struct {
    double units;
    int mate;          /* 0, or look only for a win within these plies */
    const char *moves; /* NULL for all */
    int lines;
} Question;

Analyst *analyst_new(const AnalystSettings *settings, Problem *problem) {
    Analyst *analyst = allocated(calloc(1, sizeof *analyst));
    analyst->settings = *settings;
    if (settings->movetime <= 0) analyst->settings.movetime = DEFAULT_REVIEW_MOVETIME;
    analyst->engine = allocated(zertz_engine_new());
    sem_init(&analyst->answered, 0, 0);
    if (zertz_engine_set(analyst->engine, ZERTZ_OPTION_HASH, HASH_MIB) &&
        zertz_engine_set(analyst->engine, ZERTZ_OPTION_THREADS,
                         settings->threads ? settings->threads : 1))
        return analyst;
    problem_set(problem, "%s", zertz_engine_error(analyst->engine));
    analyst_free(analyst);
    return NULL;
}

void analyst_free(Analyst *analyst) {
    if (!analyst) return;
    zertz_engine_free(analyst->engine);
    sem_destroy(&analyst->answered);
    free(analyst);
}

static bool report_progress(Analyst *analyst, double done) {
    const AnalystSettings *settings = &analyst->settings;
    if (!analyst->cancelled && settings->on_progress)
        analyst->cancelled = !settings->on_progress(done, settings->context);
    return !analyst->cancelled;
}

static bool may_go_on(Analyst *analyst) {
    return report_progress(analyst, fmin(analyst->spent / analyst->budget, 0.99));
}

void analyst_begin(Analyst *analyst, double budget) {
    zertz_engine_clear(analyst->engine);
    analyst->budget = fmax(budget, 1);
    analyst->spent = 0;
}

double analyst_budget_left(const Analyst *analyst) {
    return analyst->cancelled ? 0 : analyst->budget - analyst->spent;
}

bool analyst_finish(Analyst *analyst) { return report_progress(analyst, 1); }

bool analyst_cancelled(const Analyst *analyst) { return analyst->cancelled; }

static void on_info(const ZertzInfo *info, void *context) {
    Analyst *analyst = context;
    const AnalystSettings *settings = &analyst->settings;
    if (zertz_info_get(info, ZERTZ_INFO_MULTIPV) != 1) return;
    int mate = (int)zertz_info_get(info, ZERTZ_INFO_MATE);
    Opinion *answer = &analyst->answer;
    *answer = (Opinion){.proof = (mate > 0) - (mate < 0),
                        .plies = abs(mate),
                        .score = mate ? 0 : (int)zertz_info_get(info, ZERTZ_INFO_CP)};
    if (snprintf(answer->line, sizeof answer->line, "%s", zertz_info_line(info)) >=
        (int)sizeof answer->line)
        *strrchr(answer->line, ' ') = '\0';
    analyst->answer_units =
        settings->nodes > 0
            ? (double)zertz_info_get(info, ZERTZ_INFO_NODES) / (double)settings->nodes
            : (double)zertz_info_get(info, ZERTZ_INFO_MICROSECONDS) / 1000 / settings->movetime;
}

static void on_done(const char *best, const char *reply, void *context) {
    (void)best, (void)reply;
    sem_post(&((Analyst *)context)->answered);
}

static bool answered_soon(Analyst *analyst) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += POLL_NANOSECONDS;
    until.tv_sec += until.tv_nsec / NANOSECONDS;
    until.tv_nsec %= NANOSECONDS;
    return sem_timedwait(&analyst->answered, &until) == 0;
}

static ZertzLimits *limits_for(const AnalystSettings *settings, const Question *question) {
    ZertzLimits *limits = allocated(zertz_limits_new());
    if (settings->nodes > 0)
        zertz_limits_set(limits, ZERTZ_LIMIT_NODES,
                         ceil(question->units * (double)settings->nodes));
    else
        zertz_limits_set(limits, ZERTZ_LIMIT_MOVETIME, question->units * settings->movetime);
    if (question->mate) zertz_limits_set(limits, ZERTZ_LIMIT_MATE, question->mate);
    return allocated(!question->moves || zertz_limits_set_moves(limits, question->moves) ? limits
                                                                                         : NULL);
}

static Opinion ask(Analyst *analyst, const ZertzGame *game, Question question) {
    if (!may_go_on(analyst)) return (Opinion){0};
    analyst->answer = (Opinion){0};
    ZertzEngine *engine = analyst->engine;
    ZertzLimits *limits = limits_for(&analyst->settings, &question);
    zertz_engine_set(engine, ZERTZ_OPTION_MULTIPV, question.lines);
    /* The moves are legal and the engine is idle, so only a lack of memory can refuse this. */
    allocated(zertz_engine_start(engine, game, limits, on_info, on_done, analyst) ? engine : NULL);
    zertz_limits_free(limits);
    while (!answered_soon(analyst))
        if (!may_go_on(analyst)) zertz_engine_stop(engine);
    zertz_engine_wait(engine);

    Opinion *answer = &analyst->answer;
    bool ended_early = question.mate && answer->proof == PROVEN_WIN;
    analyst->spent += ended_early ? analyst->answer_units : question.units;
    /* That says nothing of the moves that were left out. */
    if (question.moves && answer->proof == PROVEN_LOSS) {
        answer->proof = UNPROVEN;
        answer->plies = 0;
        answer->score = -EXPECTED_WIN;
    }
    return *answer;
}

Opinion analyst_best(Analyst *analyst, const ZertzGame *game, const char *moves, double units) {
    return ask(analyst, game, (Question){.units = units, .moves = moves, .lines = 1});
}

/* Asked for one line, an engine without hope prefers the move whose refutation is hardest. */
Opinion analyst_defence(Analyst *analyst, const ZertzGame *game, const char *moves, double units) {
    return ask(analyst, game, (Question){.units = units, .moves = moves, .lines = 2});
}

bool analyst_find_win(Analyst *analyst, const ZertzGame *game, int plies, double units,
                      Opinion *win) {
    if (plies < 1 || zertz_game_result(game) != ZERTZ_ONGOING) return false;
    Opinion answer = ask(analyst, game, (Question){.units = units, .mate = plies, .lines = 1});
    if (answer.proof != PROVEN_WIN || answer.plies > plies) return false;
    *win = answer;
    return true;
}

void analyst_shorten(Analyst *analyst, const ZertzGame *game, double units, Opinion *win) {
    double end = analyst->spent + units;
    while (analyst->spent < end &&
           analyst_find_win(analyst, game, win->plies - 2, end - analyst->spent, win)) {
    }
}
