/* The solver's threads. Each works on the whole problem, in its own order, and they meet in the
 * facts. A shift ends when the store is full, so that it can be swept. */
#include <time.h>

#include "prove/solver/solver.h"

enum { FIRST_LEVEL = 10, STACK_BYTES = 64 * MEBIBYTE };
enum { SECOND = 1000000000, WATCH_INTERVAL = SECOND / 10 };

typedef struct {
    Solver *solver;
    pthread_mutex_t lock;
    pthread_cond_t ended;
    int hired, working;
} Shift;

static bool is_settled(Solver *solver) {
    return solver_root_fact(solver).proof || solver_is_stuck(solver);
}

/* The aims share the work. A loss gets less where there are marbles to make sacrifices with, since
 * it is then seldom cheap to prove. */
static Aim choose_aim(Solver *solver, const Fact *fact, const int64_t spent[AIMS]) {
    int64_t handicap = position_occupied(&solver->root->position) ? 4 : 1;
    Aim aim = spent[TO_LOSE] * handicap < spent[TO_WIN] ? TO_LOSE : TO_WIN;
    return fact->failed[aim] < MOST_LEVEL ? aim : aim == TO_WIN ? TO_LOSE : TO_WIN;
}

static void attempt_root(Solver *solver, Prover *prover, int64_t spent[AIMS]) {
    Fact fact = solver_root_fact(solver);
    Aim aim = choose_aim(solver, &fact, spent);
    int level = clamp_int(fact.failed[aim] + 1, FIRST_LEVEL, MOST_LEVEL);
    int64_t before = prover_nodes(prover);
    Result result = solver_attempt(prover, solver->root, aim, level);
    spent[aim] += prover_nodes(prover) - before + 1;
    if (result == OPEN && attempt_is_void(prover)) return;
    fact = solver_root_fact(solver);
    fact_note(&fact, aim, result, level);
    facts_add(&solver->facts, &fact);
}

static void *work(void *context) {
    Shift *shift = context;
    Solver *solver = shift->solver;
    pthread_mutex_lock(&shift->lock);
    Prover *prover = &solver->provers[shift->hired++];
    pthread_mutex_unlock(&shift->lock);
    meter_start(&prover->meter, &solver->brake);
    prover->next_look = 0;
    int64_t spent[AIMS] = {0};
    while (!is_settled(solver) && !attempt_is_void(prover)) attempt_root(solver, prover, spent);
    meter_poll(&prover->meter);
    atomic_store(&solver->brake.stop, true);
    pthread_mutex_lock(&shift->lock);
    shift->working--;
    pthread_cond_signal(&shift->ended);
    pthread_mutex_unlock(&shift->lock);
    return NULL;
}

static int start_threads(Shift *shift, pthread_t *threads) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_mutex_lock(&shift->lock);
    int started = 0;
    while (started < shift->solver->threads &&
           !pthread_create(&threads[started], &attributes, work, shift))
        started++;
    shift->working = started;
    pthread_mutex_unlock(&shift->lock);
    pthread_attr_destroy(&attributes);
    return started;
}

static bool still_working(Shift *shift) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + WATCH_INTERVAL) / SECOND;
    until.tv_nsec = (until.tv_nsec + WATCH_INTERVAL) % SECOND;
    pthread_mutex_lock(&shift->lock);
    if (shift->working) pthread_cond_timedwait(&shift->ended, &shift->lock, &until);
    bool working = shift->working;
    pthread_mutex_unlock(&shift->lock);
    return working;
}

/* False if `watch` ended it. */
static bool run_shift(Solver *solver, SolverWatch *watch, void *context) {
    Shift shift = {solver, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0, 0};
    pthread_t threads[MOST_PROVERS] = {0};
    /* A resumed solver must not make the same random choices again. */
    for (int i = 0; i < solver->threads; i++)
        solver->provers[i].runs->salt += (uint64_t)solver->brake.nodes;
    atomic_store(&solver->brake.stop, false);
    int started = start_threads(&shift, threads);
    solver->out_of_room |= !started;
    bool wanted = true;
    while (wanted && still_working(&shift)) wanted = !watch || watch(solver, context);
    atomic_store(&solver->brake.stop, true);
    for (int i = 0; i < started; i++) pthread_join(threads[i], NULL);
    return wanted && (!watch || watch(solver, context));
}

void solver_run(Solver *solver, int64_t nodes, SolverWatch *watch, void *context) {
    Brake *brake = &solver->brake;
    brake->node_limit = nodes < INT64_MAX - brake->nodes ? brake->nodes + nodes : INT64_MAX;
    while (run_shift(solver, watch, context) && solver->store.full && !is_settled(solver) &&
           solver_make_room(solver)) {
    }
}
