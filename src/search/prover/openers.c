/* Shares a level's work among the openers. */
#include "search/prover/openers.h"

#include <stdlib.h>

/* In levels. */
enum { DEAR_LEVEL = 17, USUAL_HARD = 8, MOST_REACH = 6, MOST_BEHIND = 5, REFUTING_COST = 4 };
enum { ORDERING_NODES = 50, LEAST_MOVES = 8 };

static void recall_runs(Openers *openers, const Plan *hint) {
    const Prover *prover = openers->prover;
    const Position *position = &openers->node->position;
    candidates_add_run(openers, hint, HINT_BONUS);
    const Plans *known = prover->killers[position->side].openers;
    for (int dear = 0; dear < 2; dear++)
        for (int i = 0; i < known[dear].count; i++)
            candidates_add_run(openers, &known[dear].plans[i], KNOWN_BONUS);
}

Openers *openers_new(Prover *prover, const SolverNode *node, const Plan *hint) {
    const Position *position = &node->position;
    int moves = bits_count(position_vacant(position)) * COLOURS *
                (bits_count(position_free_rings(position)) + 1) *
                (1 + position->optional_isolation);
    Openers *openers = malloc(sizeof *openers + (size_t)(MOST_RUNS + moves) * sizeof(Opener));
    if (!openers) return NULL;
    openers->prover = prover;
    openers->node = node;
    openers->has_every_move = false;
    openers->count = openers->run_count = openers->symmetries.count = 0;
    if (!node->before) symmetry_find(position, &openers->symmetries);
    for (int i = 0; i < WEIGHINGS; i++)
        openers->records[i] = material_worth(position->variant, position->owned[position->side],
                                             position->owned[!position->side]);
    calm_first_begin(&openers->moves, position, &prover->prospects);
    prover_charge(prover, ORDERING_NODES);
    recall_runs(openers, hint);
    return openers;
}

static Result try_opener(const Openers *openers, Opener *opener, int level) {
    Prover *prover = openers->prover;
    Result result;
    if (opener->single) {
        Move move = step_move(opener->plan.steps[0]);
        SolverNode next;
        solver_node_play(&next, openers->node, move);
        counter_tick(prover->counter);
        result = store_play(prover->store, move, prove_loss(prover, &next, level));
    } else {
        result = replay(prover, openers->node, (ReplayGoal){&opener->plan, level, false});
    }
    int hard = proof_table_find(prover->table, opener->end).hard;
    int bonus = hard ? PER_HALVING * (USUAL_HARD - level_of(hard)) : 0;
    opener->refuted = result == REFUTED;
    opener->score = opener->refuted ? NO_SCORE : opener->prospect + bonus;
    return result;
}

/* REFUTED if each of them is. The opener of rank n gets 1/n of the level's nodes, and less if its
 * score is far behind. */
static Result try_list(Openers *openers, int level, int64_t limit, Plan *won) {
    Prover *prover = openers->prover;
    int open = 0, best = NO_SCORE;
    candidates_sort(openers);
    for (Opener *next = openers->list; next < openers->list + openers->count && !next->refuted;
         next++) {
        if (prover_nodes(prover) >= limit || attempt_is_void(prover)) return OPEN;
        if (!open) best = next->score;
        int behind = min_int((best - next->score) / LAG_PER_LEVEL, MOST_BEHIND);
        Result result = try_opener(openers, next, level - level_of(open + 1) - behind);
        if (is_proof(result)) {
            *won = next->plan;
            plans_add(&prover->killers[openers->node->position.side].openers[level >= DEAR_LEVEL],
                      *won);
            return result;
        }
        open += result == OPEN;
    }
    return open ? OPEN : REFUTED;
}

/* A failure costs far less than its level allows, so the levels rise until the work is done. */
static Result try_rising(Openers *openers, int level, Plan *won) {
    Prover *prover = openers->prover;
    int64_t started = prover_nodes(prover), nodes = level_nodes(level);
    int most = min_int(level + MOST_REACH, MOST_LEVEL);
    Result result = OPEN;
    for (; result == OPEN && level <= most && prover_nodes(prover) < started + nodes / 2; level++)
        result = try_list(openers, level, started + nodes, won);
    return result;
}

/* Known runs go first, so that a solver which is often stopped and resumed still gets to them. */
Result openers_try(Openers *openers, int level, Plan *best) {
    Prover *prover = openers->prover;
    Result result = try_rising(openers, level - 1, best);
    if (is_proof(result)) return result;
    candidates_find_runs(openers, level);
    int64_t limit = prover_nodes(prover) + level_nodes(level - REFUTING_COST);
    do {
        candidates_add_moves(openers, LEAST_MOVES + (level_nodes(level) >> MOVE_COST));
        result = try_rising(openers, level - 1, best);
    } while (result == REFUTED && !openers->has_every_move && prover_nodes(prover) < limit);
    if (result == REFUTED && !openers->has_every_move) return OPEN;
    candidates_sort(openers);
    if (result == OPEN) *best = openers->list->plan;
    return result;
}
