#include "search/worker.h"

#include "base/asset.h"

enum { LEAST_NODES = 512, SEEN_SHARE = 4, CACHE_LINE = 64 };

size_t worker_least_size(void) { return sizeof(Worker) + LEAST_NODES * sizeof(RunNode); }

Worker *worker_place(void *memory, size_t size, int index) {
    Worker *worker = memory;
    RunSpace *runs = &worker->runs;
    size_t left = size - sizeof *worker - CACHE_LINE;
    worker->index = index;

    char *end = (char *)(worker + 1);
    runs->seen = (uint32_t *)(end + -(uintptr_t)end % CACHE_LINE);
    runs->seen_bits = bits_last(left / SEEN_SHARE / sizeof *runs->seen);
    left -= sizeof *runs->seen << runs->seen_bits;
    runs->nodes = (RunNode *)(runs->seen + bit(runs->seen_bits));
    runs->capacity = (int)(left / sizeof *runs->nodes);
    worker_clear(worker);
    return worker;
}

void worker_clear(Worker *worker) {
    RunSpace *runs = &worker->runs;
    runs->salt = (uint64_t)worker->index << 32;
    memset(runs->seen, 0, (runs->widest_mask + 1) * sizeof *runs->seen);
    runs->widest_mask = 0;
    memset(runs->material, 0, sizeof runs->material);
    memset(worker->evaluations, 0, sizeof worker->evaluations);
    memset(worker->ordering, 0, sizeof worker->ordering);
    memset(worker->prover.killers, 0, sizeof worker->prover.killers);
    worker->planned_run = (Plan){0};
}

Prover *worker_prover(Worker *worker, Proofs *proofs, int threads) {
    Prover *prover = &worker->prover;
    prover->store = &proofs->store;
    prover->table = &proofs->table;
    prover->index = worker->index;
    prover->threads = threads;
    prover->counter = &worker->counter;
    prover->runs = &worker->runs;
    prover->next_look = 0;
    prover->prospects = evaluator_with((const Network *)PROSPECT_ASSETS->bytes);
    return prover;
}

void worker_join(Worker *worker, Search *search) {
    worker->search = search;
    worker->seldepth = 0;
    worker->proof_nodes = 0;
    worker->lead_depth = NO_LEAD;
    worker->next_run = (Plan){0};
    worker->evaluator = evaluator_with(search->network);
    worker->evaluator.cache = worker->evaluations;
    worker_prover(worker, search->proofs, search->threads);
    counter_start(&worker->counter, &search->stopping);
    /* Old history is about cells that mean something else by now. */
    for (int side = 0; side < 2; side++) {
        MoveOrdering *ordering = &worker->ordering[side];
        memset(ordering->cell_history, 0, sizeof ordering->cell_history);
        memset(ordering->ring_history, 0, sizeof ordering->ring_history);
    }
}
