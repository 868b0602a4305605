#include "prove/solver/solver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "os/os.h"
#include "search/kernels.h"
#include "search/worker.h"

enum { MOST_RUN_BYTES = 24 * MEBIBYTE, LEAST_RUN_BYTES = MEBIBYTE / 2, PAGE = 4096 };
enum { FIRST_BYTES = 4 * MEBIBYTE, GROWTH = 8 }; /* of the proofs */

Result solver_attempt(Prover *prover, const SolverNode *node, Aim aim, int level) {
    const Kernels *kernels = kernels_choose();
    return (aim == TO_WIN ? kernels->prove_win : kernels->prove_loss)(prover, node, level);
}

Result solver_deepen(Solver *solver, Prover *prover, Aim aim) {
    enum { FIRST_LEVEL = 10 };
    return kernels_choose()->prove_further(prover, solver->root, aim, FIRST_LEVEL);
}

Defences solver_defences(const SolverNode *node) {
    Defences defences = defences_list(node, true);
    allocated(defences.moves);
    return defences;
}

static void use_part(Solver *solver, int part) {
    if (part == solver->part) return;
    solver->part = part;
    store_resize(&solver->proofs->store, part);
    proof_table_resize(&solver->proofs->table, part);
}

/* The workers have up to half of the memory. A quarter of the rest is left for the copies that go
 * into files. */
static bool lay_out(Solver *solver, size_t bytes, int threads) {
    size_t least = worker_least_size() + LEAST_RUN_BYTES, half = bytes / 2;
    solver->threads = clamp_int((int)(half / least), 1, threads);
    size_t share = (half > least ? half : least) / (size_t)solver->threads;
    share = (share < MOST_RUN_BYTES ? share : MOST_RUN_BYTES) / PAGE * PAGE;
    size_t workers = share * (size_t)solver->threads, proofs = (bytes - workers) / 4 * 3;
    solver->memory = os_allocate(solver->size = workers + proofs);
    if (!solver->memory) return false;
    os_prefer_huge_pages(solver->memory + workers, proofs);
    solver->proofs = proofs_place(solver->memory + workers, proofs);
    /* Merely touching a large table would take longer than most proofs. */
    use_part(solver, proofs > FIRST_BYTES ? (int)(proofs / FIRST_BYTES) : 1);
    for (int i = 0; i < solver->threads; i++) {
        Worker *worker = worker_place(solver->memory + share * (size_t)i, share, i);
        solver->provers[i] = worker_prover(worker, solver->proofs, solver->threads);
        solver->provers[i]->merges_twins = true;
    }
    return true;
}

Solver *solver_new(size_t bytes, int threads) {
    Solver *solver = allocated(os_allocate_aligned(APART, sizeof *solver));
    memset(solver, 0, sizeof *solver);
    atomic_store(&solver->stopping.deadline, INT64_MAX);
    if (lay_out(solver, bytes, threads)) return solver;
    solver_free(solver);
    return NULL;
}

void solver_free(Solver *solver) {
    if (!solver) return;
    os_release(solver->memory, solver->size);
    free(solver->line);
    os_free_aligned(solver);
}

void solver_seed(Solver *solver, uint64_t seed) {
    for (int i = 0; i < solver->threads; i++) solver->provers[i]->runs->salt += mix(seed);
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
    proof_table_add(&solver->proofs->table,
                    &(ProofEntry){.key = solver_node_key(solver->root), .cost = ROOT_COST});
}

bool solver_is_stuck(Solver *solver) {
    ProofEntry entry = solver_root_entry(solver);
    return entry.failed[TO_WIN] >= MOST_LEVEL && entry.failed[TO_LOSE] >= MOST_LEVEL;
}

Strategy solver_extract(Solver *solver, RuleId *roots, size_t count) {
    Strategy all = store_view(&solver->proofs->store);
    RuleId *ids = allocated(calloc(all.count, sizeof *ids));
    for (size_t i = 0; i < count; i++) ids[roots[i]] = 1;
    Strategy part = {allocated(calloc(strategy_mark(&all, ids) + (size_t)1, sizeof(Rule))), 1};
    for (RuleId id = 1; id < all.count; id++) {
        if (!ids[id]) continue;
        part.rules[part.count] = rule_renumbered(all.rules[id], ids);
        ids[id] = part.count++;
    }
    for (size_t i = 0; i < count; i++) roots[i] = ids[roots[i]];
    free(ids);
    return part;
}

void solver_conclude(Solver *solver, Certificate *certificate) {
    ProofEntry entry = solver_root_entry(solver);
    certificate->verdict = !entry.proof                    ? VERDICT_UNKNOWN
                           : entry.failed[TO_WIN] == NEVER ? VERDICT_LOSS
                                                           : VERDICT_WIN;
    certificate->strategy = solver_extract(solver, &entry.proof, 1);
}

static bool store_import(Store *store, const Strategy *strategy, RuleId *ids) {
    ids[NO_RULE] = NO_RULE;
    for (RuleId id = 1; id < strategy->count; id++) {
        ids[id] = store_add(store, rule_renumbered(strategy->rules[id], ids));
        if (!is_proof(ids[id])) return false;
    }
    return true;
}

RuleId *solver_import(Solver *solver, const Strategy *strategy) {
    use_part(solver, 1);
    RuleId *ids = allocated(malloc(strategy->count * sizeof *ids));
    if (store_import(&solver->proofs->store, strategy, ids) ||
        (solver_make_room(solver) && store_import(&solver->proofs->store, strategy, ids)))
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
    proof_table_add(&solver->proofs->table, &entry);
    free(line);
    free(ids);
    return true;
}

bool solver_make_room(Solver *solver) {
    if (solver->part > 1)
        use_part(solver, max_int(solver->part / GROWTH, 1));
    else
        solver->out_of_room = !proofs_sweep(solver->proofs);
    return !solver->out_of_room;
}

Prover *solver_lend(Solver *solver) {
    use_part(solver, 1);
    if (proofs_need_room(solver->proofs)) solver_make_room(solver);
    solver->stopping.node_limit = INT64_MAX;
    atomic_store(&solver->stopping.stop, false);
    counter_start(solver->provers[0]->counter, &solver->stopping);
    return solver->provers[0];
}
