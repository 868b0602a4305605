#include "review/analyst.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "client/local.h"
#include "os/os.h"
#include "review/refuter.h"

enum { HASH_MIB = 96 };
/* In bytes. A browser's 32-bit build must fit on a phone. */
enum { SOLVER_MEMORY = (sizeof(void *) > 4 ? 256 : 64) << 20 };
enum { SOLVER_NODES_PER_NODE = 2 }; /* which take about as long */

struct Analyst {
    AnalystSettings settings;
    ZertzEngine *engine;
    Refuter *refuter; /* NULL until it is needed */
    double budget, spent;
    bool cancelled;
};

typedef struct {
    double units;
    int mate;          /* 0, or look only for a win within these plies */
    const char *moves; /* NULL for all */
    int lines;
} AnalystQuery;

Analyst *analyst_new(const AnalystSettings *settings, Problem *problem) {
    Analyst *analyst = allocated(calloc(1, sizeof *analyst));
    analyst->settings = *settings;
    if (settings->movetime <= 0) analyst->settings.movetime = DEFAULT_REVIEW_MOVETIME;
    analyst->engine = allocated(zertz_engine_new());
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
    refuter_free(analyst->refuter);
    free(analyst);
}

static bool report_progress(Analyst *analyst, double done) {
    const AnalystSettings *settings = &analyst->settings;
    if (!analyst->cancelled && settings->on_progress)
        analyst->cancelled = !settings->on_progress(done, settings->context);
    return !analyst->cancelled;
}

static bool may_go_on(void *context) {
    Analyst *analyst = context;
    return report_progress(analyst, fmin(analyst->spent / analyst->budget, 0.99));
}

void analyst_begin(Analyst *analyst, double budget) {
    zertz_engine_clear(analyst->engine);
    refuter_free(analyst->refuter);
    analyst->refuter = NULL;
    analyst->budget = fmax(budget, 1);
    analyst->spent = 0;
}

double analyst_budget_left(const Analyst *analyst) {
    return analyst->cancelled ? 0 : analyst->budget - analyst->spent;
}

bool analyst_finish(Analyst *analyst) { return report_progress(analyst, 1); }

bool analyst_cancelled(const Analyst *analyst) { return analyst->cancelled; }

static Opinion opinion_of(const LocalAnswer *answer) {
    Opinion opinion = {.proof = (answer->mate > 0) - (answer->mate < 0),
                       .plies = (int)llabs(answer->mate),
                       .score = answer->mate ? 0 : (int)answer->cp};
    snprintf(opinion.line, sizeof opinion.line, "%s", answer->line);
    return opinion;
}

static double units_used(const AnalystSettings *settings, const LocalAnswer *answer) {
    return settings->nodes ? (double)answer->nodes / (double)settings->nodes
                           : (double)answer->microseconds / 1000 / settings->movetime;
}

static Opinion ask(Analyst *analyst, const ZertzGame *game, AnalystQuery question) {
    const AnalystSettings *settings = &analyst->settings;
    if (!may_go_on(analyst)) return (Opinion){0};
    zertz_engine_set(analyst->engine, ZERTZ_OPTION_MULTIPV, question.lines);
    LocalAnswer answer = local_search(
        analyst->engine, game,
        (LocalQuery){.movetime = settings->nodes ? 0 : question.units * settings->movetime,
                     .nodes = (int64_t)ceil(question.units * (double)settings->nodes),
                     .mate = question.mate,
                     .moves = question.moves,
                     .keep_going = may_go_on,
                     .context = analyst});
    analyst->spent += answer.mate ? units_used(settings, &answer) : question.units;
    /* A loss says nothing of the moves that were left out. */
    if (question.moves && answer.mate < 0) answer.mate = 0, answer.cp = -EXPECTED_WIN;
    return opinion_of(&answer);
}

Opinion analyst_best(Analyst *analyst, const ZertzGame *game, const char *moves, double units) {
    return ask(analyst, game, (AnalystQuery){.units = units, .moves = moves, .lines = 1});
}

/* Asked for one line, an engine without hope prefers the move whose refutation is hardest. */
Opinion analyst_defence(Analyst *analyst, const ZertzGame *game, const char *moves, double units) {
    return ask(analyst, game, (AnalystQuery){.units = units, .moves = moves, .lines = 2});
}

bool analyst_find_win(Analyst *analyst, const ZertzGame *game, int plies, double units,
                      Opinion *win) {
    if (plies < 1 || units <= 0 || zertz_game_result(game) != ZERTZ_ONGOING) return false;
    Opinion answer = ask(analyst, game, (AnalystQuery){.units = units, .mate = plies, .lines = 1});
    if (answer.proof != PROVEN_WIN || answer.plies > plies) return false;
    *win = answer;
    return true;
}

bool analyst_prove(Analyst *analyst, const ZertzGame *game, Proof aim, double units,
                   Opinion *proof) {
    if (units <= 0 || zertz_game_result(game) != ZERTZ_ONGOING || !may_go_on(analyst)) return false;
    if (!analyst->refuter) analyst->refuter = refuter_new(SOLVER_MEMORY);
    double unit = (double)analyst->settings.nodes * SOLVER_NODES_PER_NODE;
    double unit_time = unit > 0 ? 0 : 1000 * analyst->settings.movetime;
    RefuterQuery query = {aim, (int64_t)ceil(units * unit), (int64_t)ceil(units * unit_time),
                          may_go_on, analyst};
    int64_t nodes, started = os_microseconds();
    Opinion answer = refuter_attempt(analyst->refuter, game, query, &nodes);
    analyst->spent +=
        unit > 0 ? (double)nodes / unit : (double)(os_microseconds() - started) / unit_time;
    if (answer.proof) *proof = answer;
    return answer.proof;
}

void analyst_shorten(Analyst *analyst, const ZertzGame *game, double units, Opinion *win) {
    double end = analyst->spent + units;
    while (analyst->spent < end &&
           analyst_find_win(analyst, game, win->plies - 2, end - analyst->spent, win)) {
    }
}
