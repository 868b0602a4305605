/* Lessons for the prover's prospects. It is set to work on positions from self-play, and on small
 * boards, and each of its attempts to answer every placement is written down with how it ended.
 * train/net/prospects.py reads the output. */
#include "search/kernels.h"
#include "search/thread_pool.h"
#include "train/tune/rows.h"
#include "train/tune/tune.h"

enum { MEMORY = 64 << 20, MOST_NODES = 400000, FIRST_LEVEL = 10, ALWAYS_KEPT = 9 };
enum { LEAST_SCORE = 150, MOST_SCORE = 3000 }; /* of a position that may hold a quiet win */
enum { LEAST_RINGS = 15, USUAL_RINGS = 28, MOST_MARBLES = 4, SMALL_BOARDS = 2 };
enum { REFUTATION, STILL_OPEN, PROOF };

typedef struct {
    Worker *worker;
    Proofs *proofs;
    uint64_t random;
    int problems;
} Trainee;

/* A failure is kept in proportion to its cost, so the odds that are learned are those per node. */
static void write_outcome(const AttemptResult *outcome, void *context) {
    Trainee *trainee = context;
    if (!is_proof(outcome->result) &&
        random_below(&trainee->random, 1 << ALWAYS_KEPT) >= level_nodes(outcome->cost))
        return;
    int result = outcome->result == REFUTED ? REFUTATION
                 : outcome->result == OPEN  ? STILL_OPEN
                                            : PROOF;
    const int labels[ROW_LABELS] = {trainee->problems, outcome->level, outcome->cost, result,
                                    outcome->seen,     outcome->hard};
    row_write(outcome->position, labels);
}

static void try_to_win(Trainee *trainee, const Position *position) {
    StopConditions stopping = {.deadline = INT64_MAX, .node_limit = MOST_NODES};
    Prover *prover = worker_prover(trainee->worker, trainee->proofs, 1);
    SolverNode root = {.position = *position};
    prover->on_outcome = write_outcome;
    prover->context = trainee;
    trainee->problems++;
    worker_clear(trainee->worker);
    proofs_clear(trainee->proofs);
    counter_start(prover->counter, &stopping);
    while (kernels_choose()->prove_further(prover, &root, TO_WIN, FIRST_LEVEL) == OPEN &&
           !attempt_is_void(prover))
        continue;
}

/* The ring with the fewest neighbours among a few, which keeps the board round. */
static void trim(Position *position, uint64_t *random) {
    Bits rings = position_free_rings(position);
    int best = random_member(random, rings);
    for (int tries = random_below(random, 12); tries > 0; tries--) {
        int ring = random_member(random, rings);
        if (bits_count(AROUND[ring] & position->rings) < bits_count(AROUND[best] & position->rings))
            best = ring;
    }
    position_remove_ring(position, best);
}

/* A smaller board after a random first move. Half have under 20 rings, and few have over 30. */
static Position small_board(uint64_t *random) {
    Position position = position_start(BOARD_37, (Variant)random_below(random, 2));
    int spread = random_below(random, 2 * (USUAL_RINGS - LEAST_RINGS));
    int rings = LEAST_RINGS + random_below(random, 1 + spread);
    while (bits_count(position.rings) > rings) trim(&position, random);
    int colour = random_below(random, COLOURS), cell = random_member(random, position.rings);
    Bits removals = moves_removals(position_free_rings(&position), cell);
    position_play(&position, move_place(colour, cell, random_member(random, removals)));
    return position;
}

static bool learn_from(const Sample *sample, void *context) {
    Trainee *trainee = context;
    if (sample->score < LEAST_SCORE || sample->score > MOST_SCORE ||
        bits_count(position_occupied(&sample->position)) > MOST_MARBLES)
        return true;
    try_to_win(trainee, &sample->position);
    for (int i = 0; i < SMALL_BOARDS; i++) {
        Position small = small_board(&trainee->random);
        try_to_win(trainee, &small);
    }
    return !ferror(stdout);
}

int tune_attempts(FILE *samples, uint64_t seed) {
    ThreadPool *pool = thread_pool_new(1, MEMORY, (PoolJob){0});
    if (!pool) return fputs("tune_eval: out of memory\n", stderr), 1;
    Search tables;
    thread_pool_lend_tables(pool, &tables);
    Trainee trainee = {thread_pool_worker(pool), tables.proofs, mix(seed), 0};
    row_write_heading();
    bool written = samples_read(samples, learn_from, &trainee) && fflush(stdout) == 0;
    thread_pool_free(pool);
    return !written;
}
