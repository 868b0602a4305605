#include "zertz/engine.h"

#include <inttypes.h>
#include <stdlib.h>

#include "api/task.h"
#include "search/kernels.h"
#include "search/thread_pool.h"

enum { OPTIONS = ZERTZ_OPTION_ELO + 1, MIB = 1 << 20 };

static const struct {
    const char *name;
    int64_t initial, least, most;
} RANGES[OPTIONS] = {
    [ZERTZ_OPTION_HASH] = {"Hash", 24, 1, sizeof(size_t) > 4 ? 65536 : 2048},
    [ZERTZ_OPTION_THREADS] = {"Threads", 1, 1, MAX_THREADS},
    [ZERTZ_OPTION_MULTIPV] = {"MultiPV", 1, 1, MAX_MULTIPV},
    [ZERTZ_OPTION_MOVE_OVERHEAD] = {"MoveOverhead", 10, 0, 10000},
    [ZERTZ_OPTION_SKILL] = {"Skill", MAX_SKILL, 1, MAX_SKILL},
    [ZERTZ_OPTION_SEED] = {"Seed", 0, 0, INT32_MAX},
    [ZERTZ_OPTION_LIMIT_STRENGTH] = {"UGI_LimitStrength", 0, 0, 1},
    [ZERTZ_OPTION_ELO] = {"UGI_Elo", 1500, LEAST_ELO, MOST_ELO},
};

_Static_assert((int)ZERTZ_STACK_SIZE == SEARCH_STACK_SIZE, "a caller may stand in for thread 0");

struct ZertzEngine {
    int64_t options[OPTIONS];
    const Kernels *kernels;
    ThreadPool *pool;
    Network *network;
    Task task;
    Search search;
    Problem problem;
    pthread_mutex_t lock; /* guards the three flags */
    pthread_cond_t released;
    bool searching, awaits_stop, awaits_ponderhit;
};

static bool game_is_over(const Search *search) {
    return history_outcome(search->history) != ONGOING;
}

static void think_if_needed(Worker *worker, void *context) {
    const ZertzEngine *engine = context;
    if (!game_is_over(worker->search)) engine->kernels->think(worker);
}

static void finish(void *context) {
    ZertzEngine *engine = context;
    search_report_again(&engine->search);
    pthread_mutex_lock(&engine->lock);
    while (engine->awaits_stop || engine->awaits_ponderhit)
        pthread_cond_wait(&engine->released, &engine->lock);
    engine->searching = false;
    pthread_mutex_unlock(&engine->lock);
    task_answer(&engine->task, &engine->search.best.line);
}

static bool start_pool(ZertzEngine *engine, int64_t hash, int64_t threads) {
    ThreadPool *pool = thread_pool_new((int)threads, (size_t)hash * MIB,
                                       (PoolJob){think_if_needed, finish, engine});
    if (!pool)
        return problem_set(&engine->problem,
                           "not enough memory for Hash %" PRId64 " with Threads %" PRId64, hash,
                           threads);
    thread_pool_free(engine->pool);
    engine->pool = pool;
    return true;
}

ZertzEngine *zertz_engine_new(void) {
    ZertzEngine *engine = calloc(1, sizeof *engine);
    if (!engine) return NULL;
    for (int option = 0; option < OPTIONS; option++)
        engine->options[option] = RANGES[option].initial;
    engine->kernels = kernels_choose();
    pthread_mutex_init(&engine->lock, NULL);
    pthread_mutex_init(&engine->search.lock, NULL);
    pthread_cond_init(&engine->released, NULL);
    engine->network = network_built_in(&engine->problem);
    if (engine->network && start_pool(engine, engine->options[ZERTZ_OPTION_HASH],
                                      engine->options[ZERTZ_OPTION_THREADS]))
        return engine;
    zertz_engine_free(engine);
    return NULL;
}

void zertz_engine_free(ZertzEngine *engine) {
    if (!engine) return;
    zertz_engine_stop(engine);
    thread_pool_free(engine->pool);
    task_close(&engine->task);
    network_free(engine->network);
    pthread_cond_destroy(&engine->released);
    pthread_mutex_destroy(&engine->search.lock);
    pthread_mutex_destroy(&engine->lock);
    free(engine);
}

const char *zertz_engine_error(const ZertzEngine *engine) { return engine->problem.text; }

void zertz_option_range(ZertzOption option, int64_t *initial, int64_t *least, int64_t *most) {
    bool exists = (unsigned)option < OPTIONS;
    *initial = exists ? RANGES[option].initial : 0;
    *least = exists ? RANGES[option].least : 0;
    *most = exists ? RANGES[option].most : 0;
}

/* Waits for the last callback to return, if the search itself is over. */
static bool become_idle(ZertzEngine *engine) {
    pthread_mutex_lock(&engine->lock);
    bool searching = engine->searching;
    pthread_mutex_unlock(&engine->lock);
    if (searching) return problem_set(&engine->problem, "a search is running: stop it first");
    thread_pool_wait(engine->pool);
    return true;
}

bool zertz_engine_set(ZertzEngine *engine, ZertzOption option, int64_t value) {
    if ((unsigned)option >= OPTIONS) return problem_set(&engine->problem, "no such option");
    if (value < RANGES[option].least || value > RANGES[option].most)
        return problem_set(&engine->problem,
                           "%s must be from %" PRId64 " to %" PRId64 ", not %" PRId64,
                           RANGES[option].name, RANGES[option].least, RANGES[option].most, value);
    if (!become_idle(engine)) return false;
    int64_t hash = option == ZERTZ_OPTION_HASH ? value : engine->options[ZERTZ_OPTION_HASH];
    int64_t threads =
        option == ZERTZ_OPTION_THREADS ? value : engine->options[ZERTZ_OPTION_THREADS];
    bool resizes = hash != engine->options[ZERTZ_OPTION_HASH] ||
                   threads != engine->options[ZERTZ_OPTION_THREADS];
    if (resizes && !start_pool(engine, hash, threads)) return false;
    if (resizes) thread_pool_clear(engine->pool);
    engine->options[option] = value;
    return true;
}

bool zertz_engine_set_evaluation(ZertzEngine *engine, const char *path) {
    if (!become_idle(engine)) return false;
    Network *network;
    Problem problem;
    if (!network_choose(path, &network, &problem)) return game_refuse(&engine->problem, &problem);
    network_free(engine->network);
    engine->network = network;
    thread_pool_clear(engine->pool);
    return true;
}

bool zertz_engine_clear(ZertzEngine *engine) {
    if (!become_idle(engine)) return false;
    thread_pool_clear(engine->pool);
    return true;
}

bool zertz_engine_evaluate(ZertzEngine *engine, const ZertzGame *game, ZertzInfoCallback *on_info,
                           void *context) {
    const Position *position = history_now(&game->history);
    if (!become_idle(engine)) return false;
    if (history_outcome(&game->history) != ONGOING)
        return problem_set(&engine->problem, "the game is over");
    if (position_jumpers(position))
        return problem_set(&engine->problem, "a jump is due, and only a search can judge that");
    Evaluator evaluator = evaluator_with(engine->network);
    task_report_score(evaluate(&evaluator, position, FULL_BLEND), on_info, context);
    return true;
}

static SkillLimits chosen_skill(const ZertzEngine *engine) {
    const int64_t *options = engine->options;
    if (!options[ZERTZ_OPTION_LIMIT_STRENGTH])
        return skill_limits((int)options[ZERTZ_OPTION_SKILL]);
    return skill_limits_for_elo((int)options[ZERTZ_OPTION_ELO],
                                history_now(&engine->task.history)->key +
                                    (uint64_t)options[ZERTZ_OPTION_SEED]);
}

static void prepare_search(ZertzEngine *engine, const Limits *limits) {
    Search *search = &engine->search;
    search->history = &engine->task.history;
    search->board = engine->task.board;
    search->allowed = engine->task.allowed;
    search->allowed_count = engine->task.allowed_count;
    search->limits = *limits;
    search->skill = chosen_skill(engine);
    bool one_line = limits->threat || limits->mate != NO_LIMIT;
    search->multipv = one_line ? 1 : (int)engine->options[ZERTZ_OPTION_MULTIPV];
    /* A search for runs alone has no use for a sense of them. */
    search->network = search->skill.learned && !one_line ? engine->network : NULL;
    search->threads = (int)engine->options[ZERTZ_OPTION_THREADS];
    search->seed = (uint64_t)engine->options[ZERTZ_OPTION_SEED];

    thread_pool_lend_tables(engine->pool, search);
    search->on_report = task_report;
    search->context = &engine->task;
    search_prepare(search, engine->options[ZERTZ_OPTION_MOVE_OVERHEAD] * 1000);
}

bool zertz_engine_prepare(ZertzEngine *engine, const ZertzGame *game, const ZertzLimits *limits,
                          ZertzInfoCallback *on_info, ZertzDoneCallback *on_done, void *context) {
    if (!become_idle(engine)) return false;
    Task *task = &engine->task;
    task_close(task);
    if (!task_open(task, game, limits, &engine->problem)) return false;
    task->on_info = on_info;
    task->on_done = on_done;
    task->context = context;

    pthread_mutex_lock(&engine->lock);
    prepare_search(engine, &limits->values);
    bool ongoing = !game_is_over(&engine->search);
    engine->searching = true;
    engine->awaits_stop = ongoing && limits->values.infinite;
    engine->awaits_ponderhit = ongoing && limits->values.ponder;
    pthread_mutex_unlock(&engine->lock);
    thread_pool_prepare(engine->pool, &engine->search);
    return true;
}

bool zertz_engine_start(ZertzEngine *engine, const ZertzGame *game, const ZertzLimits *limits,
                        ZertzInfoCallback *on_info, ZertzDoneCallback *on_done, void *context) {
    if (!zertz_engine_prepare(engine, game, limits, on_info, on_done, context)) return false;
    thread_pool_start(engine->pool);
    return true;
}

void zertz_engine_stop(ZertzEngine *engine) {
    pthread_mutex_lock(&engine->lock);
    atomic_store(&engine->search.stopping.stop, true);
    engine->awaits_stop = engine->awaits_ponderhit = false;
    pthread_cond_signal(&engine->released);
    pthread_mutex_unlock(&engine->lock);
}

void zertz_engine_ponderhit(ZertzEngine *engine) {
    pthread_mutex_lock(&engine->lock);
    if (engine->awaits_ponderhit) search_start_clock(&engine->search);
    engine->awaits_ponderhit = false;
    pthread_cond_signal(&engine->released);
    pthread_mutex_unlock(&engine->lock);
}

void zertz_engine_wait(ZertzEngine *engine) { thread_pool_wait(engine->pool); }

const char *zertz_kernels(void) { return kernels_choose()->name; }
