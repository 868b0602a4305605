#include "prove/solver/solver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "os/os.h"
#include "search/kernels.h"
#include "search/worker.h"

enum { MOST_RUN_BYTES = 24 * MEBIBYTE, LEAST_RUN_BYTES = MEBIBYTE / 2, PAGE = 4096 };
/* Of what the provers leave. The rest is for the copies that go into files. */
enum { STORE_SIXTEENTHS = 8, TABLE_SIXTEENTHS = 4 };

Result win_avx2(Prover *prover, const SolverNode *node, int level) __asm__("zertz_prove_win_avx2");
Result loss_avx2(Prover *prover, const SolverNode *node,
                 int level) __asm__("zertz_prove_loss_avx2");

Result solver_attempt(Prover *prover, const SolverNode *node, Aim aim, int level) {
#ifdef HAVE_AVX2_KERNELS
    if (kernels_choose() == kernels_avx2())
        return (aim == TO_WIN ? win_avx2 : loss_avx2)(prover, node, level);
#endif
    return (aim == TO_WIN ? prove_win : prove_loss)(prover, node, level);
}

static void *allocate_apart(size_t size) {
    void *memory = os_allocate_aligned(APART, size);
    return memory ? memset(memory, 0, size) : NULL;
}

static bool make_provers(Solver *solver, size_t bytes, int threads) {
    size_t least = worker_least_size() + LEAST_RUN_BYTES + sizeof(Prover);
    solver->threads = clamp_int((int)(bytes / least), 1, threads);
    size_t share = (bytes > least ? bytes : least) / (size_t)solver->threads - sizeof(Prover);
    solver->run_bytes = (share < MOST_RUN_BYTES ? share : MOST_RUN_BYTES) / PAGE * PAGE;
    solver->run_memory = os_allocate(solver->run_bytes * (size_t)solver->threads);
    solver->provers = allocate_apart((size_t)solver->threads * sizeof(Prover));
    if (!solver->run_memory || !solver->provers) return false;
    for (int i = 0; i < solver->threads; i++) {
        Prover *prover = &solver->provers[i];
        void *memory = (char *)solver->run_memory + solver->run_bytes * (size_t)i;
        prover->store = &solver->store;
        prover->table = &solver->table;
        prover->index = i;
        prover->threads = solver->threads;
        prover->runs = &worker_place(memory, solver->run_bytes, i)->runs;
    }
    return true;
}

Solver *solver_new(size_t bytes, int threads) {
    Solver *solver = allocated(allocate_apart(sizeof *solver));
    bool ready = make_provers(solver, bytes / 2, threads);
    bytes -= (solver->run_bytes + sizeof(Prover)) * (size_t)solver->threads;
    ready &= store_open(&solver->store, bytes / 16 * STORE_SIXTEENTHS);
    ready &= proof_table_open(&solver->table, bytes / 16 * TABLE_SIXTEENTHS);
    atomic_store(&solver->stopping.deadline, INT64_MAX);
    if (ready) return solver;
    solver_free(solver);
    return NULL;
}

void solver_free(Solver *solver) {
    if (!solver) return;
    store_close(&solver->store);
    proof_table_close(&solver->table);
    os_release(solver->run_memory, solver->run_bytes * (size_t)solver->threads);
    os_free_aligned(solver->provers);
    free(solver->line);
    os_free_aligned(solver);
}

void solver_seed(Solver *solver, uint64_t seed) {
    for (int i = 0; i < solver->threads; i++) solver->provers[i].runs->salt += mix(seed);
}

/* The caller frees it. */
static SolverNode *trace_game(const History *history) {
    SolverNode *line = allocated(calloc((size_t)history->count, sizeof *line));
    line[0].position = history->turns[0].position;
    for (int i = 1; i < history->count; i++)
        solver_node_play(&line[i], &line[i - 1], history->turns[i].move);
    line[history->count - 1].repeats = false;
    return line;
}

void solver_aim(Solver *solver, const History *history) {
    free(solver->line);
    solver->line = trace_game(history);
    solver->root = &solver->line[history->count - 1];
    proof_table_add(&solver->table,
                    &(ProofEntry){.key = solver_node_key(solver->root), .cost = ROOT_COST});
}

bool solver_is_stuck(Solver *solver) {
    ProofEntry entry = solver_root_entry(solver);
    return entry.failed[TO_WIN] >= MOST_LEVEL && entry.failed[TO_LOSE] >= MOST_LEVEL;
}

void solver_conclude(Solver *solver, Certificate *certificate) {
    ProofEntry entry = solver_root_entry(solver);
    certificate->verdict = !entry.proof                    ? VERDICT_UNKNOWN
                           : entry.failed[TO_WIN] == NEVER ? VERDICT_LOSS
                                                           : VERDICT_WIN;
    certificate->strategy = store_extract(&solver->store, &entry.proof, 1);
}

RuleId *solver_import(Solver *solver, const Strategy *strategy) {
    RuleId *ids = allocated(malloc(strategy->count * sizeof *ids));
    if (store_import(&solver->store, strategy, ids) ||
        (solver_make_room(solver) && store_import(&solver->store, strategy, ids)))
        return ids;
    free(ids);
    return NULL;
}

bool solver_accept(Solver *solver, const Certificate *certificate) {
    const History *history = &certificate->history;
    RuleId *ids = solver_import(solver, &certificate->strategy);
    if (!ids) return false;
    SolverNode *line = trace_game(history);
    ProofEntry entry = {.key = solver_node_key(&line[history->count - 1]), .cost = ROOT_COST};
    proof_entry_note(&entry, certificate->verdict == VERDICT_WIN ? TO_WIN : TO_LOSE,
                     ids[certificate->strategy.count - 1], 0);
    proof_table_add(&solver->table, &entry);
    free(line);
    free(ids);
    return true;
}

typedef struct {
    RuleId *ids;
    int least_cost;
} Sweep;

static void mark_proof(ProofEntry *entry, void *context) {
    const Sweep *sweep = context;
    if (entry->proof && entry->cost < sweep->least_cost) *entry = (ProofEntry){0};
    sweep->ids[entry->proof] = 1;
}

static void renumber_proof(ProofEntry *entry, void *context) {
    entry->proof = ((const Sweep *)context)->ids[entry->proof];
}

/* Frees about half of the store. Costly proofs stay, or the solver would redo them for ever. */
bool solver_make_room(Solver *solver) {
    enum { DEAR_LEVEL = 16, LEVEL_STEP = 4 };
    Store *store = &solver->store;
    size_t size = store->count * sizeof(RuleId);
    Sweep sweep = {allocated(malloc(size)), 0};
    RuleId kept;
    do {
        memset(sweep.ids, 0, size);
        proof_table_each(&solver->table, mark_proof, &sweep);
        kept = store_mark(store, sweep.ids);
    } while (kept > store->capacity / 2 && (sweep.least_cost += LEVEL_STEP) <= DEAR_LEVEL);
    store_keep(store, sweep.ids);
    solver->sweeps++;
    proof_table_each(&solver->table, renumber_proof, &sweep);
    free(sweep.ids);
    solver->out_of_room = kept > store->capacity / 8 * 7;
    return !solver->out_of_room;
}

Prover *solver_lend(Solver *solver) {
    if (solver->store.count > solver->store.capacity / 8 * 7) solver_make_room(solver);
    solver->stopping.node_limit = INT64_MAX;
    atomic_store(&solver->stopping.stop, false);
    counter_start(&solver->provers->counter, &solver->stopping);
    return solver->provers;
}
