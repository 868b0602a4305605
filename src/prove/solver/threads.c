/* The solver's threads. Each works on the whole problem, in its own order, and they meet in the
 * proof table. They stop when the store is full, so that it can be swept. */

#include "os/os.h"
#include "prove/solver/solver.h"

enum { STACK_BYTES = 64 * MEBIBYTE };
enum { WATCH_MICROSECONDS = 100000 };

typedef struct {
    Solver *solver;
    pthread_mutex_t lock;
    pthread_cond_t ended;
    int assigned, working;
} SolverThreads;

static bool is_settled(Solver *solver) {
    return solver_root_entry(solver).proof || solver_is_stuck(solver);
}

/* The aims share the work. On an empty board the mover has no run, and is seldom the winner. Where
 * there are marbles to make sacrifices with, a loss is seldom cheap to prove. */
static Aim choose_aim(Solver *solver, const ProofEntry *entry, const int64_t spent[AIMS]) {
    enum { EMPTY_BOARD_ODDS = 8, USUAL_ODDS_OF_WIN = 4 };
    bool tries_loss = position_occupied(&solver->root->position)
                          ? spent[TO_LOSE] * USUAL_ODDS_OF_WIN < spent[TO_WIN]
                          : spent[TO_LOSE] < spent[TO_WIN] * EMPTY_BOARD_ODDS;
    Aim aim = tries_loss ? TO_LOSE : TO_WIN;
    return entry->failed[aim] < MOST_LEVEL ? aim : aim == TO_WIN ? TO_LOSE : TO_WIN;
}

static void attempt_root(Solver *solver, Prover *prover, int64_t spent[AIMS]) {
    ProofEntry entry = solver_root_entry(solver);
    Aim aim = choose_aim(solver, &entry, spent);
    int64_t before = prover_nodes(prover);
    solver_deepen(solver, prover, aim);
    spent[aim] += prover_nodes(prover) - before + 1;
}

static void *work(void *context) {
    SolverThreads *team = context;
    Solver *solver = team->solver;
    pthread_mutex_lock(&team->lock);
    Prover *prover = solver->provers[team->assigned++];
    pthread_mutex_unlock(&team->lock);
    counter_start(prover->counter, &solver->stopping);
    prover->next_look = 0;
    int64_t spent[AIMS] = {0};
    while (!is_settled(solver) && !attempt_is_void(prover)) attempt_root(solver, prover, spent);
    counter_poll(prover->counter);
    atomic_store(&solver->stopping.stop, true);
    pthread_mutex_lock(&team->lock);
    team->working--;
    pthread_cond_signal(&team->ended);
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

static int start_threads(SolverThreads *team, pthread_t *threads) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_mutex_lock(&team->lock);
    int started = 0;
    while (started < team->solver->threads &&
           !pthread_create(&threads[started], &attributes, work, team))
        started++;
    team->working = started;
    pthread_mutex_unlock(&team->lock);
    pthread_attr_destroy(&attributes);
    return started;
}

static bool still_working(SolverThreads *team) {
    struct timespec until = os_deadline_in(WATCH_MICROSECONDS);
    pthread_mutex_lock(&team->lock);
    if (team->working) pthread_cond_timedwait(&team->ended, &team->lock, &until);
    bool working = team->working;
    pthread_mutex_unlock(&team->lock);
    return working;
}

/* False if `watch` ended it. */
static bool run_threads(Solver *solver, SolverWatch *watch, void *context) {
    SolverThreads team = {solver, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0, 0};
    pthread_t threads[MOST_PROVERS] = {0};
    /* A resumed solver must not make the same random choices again. */
    for (int i = 0; i < solver->threads; i++)
        solver->provers[i]->runs->salt += (uint64_t)solver->stopping.nodes;
    atomic_store(&solver->stopping.stop, false);
    int started = start_threads(&team, threads);
    solver->out_of_room |= !started;
    bool wanted = true;
    while (wanted && still_working(&team)) wanted = !watch || watch(solver, context);
    atomic_store(&solver->stopping.stop, true);
    for (int i = 0; i < started; i++) pthread_join(threads[i], NULL);
    return wanted && (!watch || watch(solver, context));
}

/* While only a part of the memory is in use, the threads stop before they overfill the table. */
static int64_t end_of_stage(const Solver *solver, int64_t limit) {
    enum { NODES_PER_BUCKET = 256 };
    int64_t end = NODES_PER_BUCKET * (int64_t)solver->proofs->table.buckets;
    return solver->part > 1 && end < limit ? end : limit;
}

void solver_run(Solver *solver, int64_t nodes, SolverWatch *watch, void *context) {
    StopConditions *stopping = &solver->stopping;
    int64_t limit = nodes < INT64_MAX - stopping->nodes ? stopping->nodes + nodes : INT64_MAX;
    bool needs_room;
    do {
        stopping->node_limit = end_of_stage(solver, limit);
        if (!run_threads(solver, watch, context) || is_settled(solver)) return;
        needs_room = solver->proofs->store.full ||
                     (stopping->node_limit < limit && stopping->nodes >= stopping->node_limit);
    } while (needs_room && solver_make_room(solver));
}
