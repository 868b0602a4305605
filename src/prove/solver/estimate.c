#include "prove/solver/estimate.h"

#include <math.h>
#include <stdlib.h>

enum { PROBE_LEVEL = 12, REPLY_LEVEL = 16, LOOK_LEVEL = 17, LEAST_SAMPLE = 16 };

/* Each cost is NAN if the descent ran into a refutation, and so sampled no proof. */
static double cost_of_loss(Prover *prover, const SolverNode *node);

static Result probe(Prover *prover, const SolverNode *node, int level) {
    return solver_attempt(prover, node, TO_WIN,
                          moves_are_placements(&node->position) ? level : REPLAY_ONLY);
}

/* The first of the forced moves that is not known to fail. */
static double cost_of_forced_move(Prover *prover, const SolverNode *node) {
    MoveWalk walk;
    moves_begin(&walk, &node->position);
    for (Move move; moves_next(&walk, &move);) {
        SolverNode next;
        solver_node_play(&next, node, move);
        if (solver_attempt(prover, &next, TO_LOSE, PROBE_LEVEL) != REFUTED)
            return cost_of_loss(prover, &next);
    }
    return NAN;
}

static double cost_of_win(Prover *prover, const SolverNode *node);

/* The plan is followed for as long as the defender has no choice. */
static double cost_of_plan(Prover *prover, const SolverNode *node, const Plan *plan, int step) {
    Move move, jump, other;
    if (position_jumpers(&node->position) || !plan_move(plan, step, &node->position, &move))
        return step ? cost_of_win(prover, node) : NAN;
    SolverNode next;
    solver_node_play(&next, node, move);
    ChainWalk jumps;
    chain_begin_at(&jumps, &next.position);
    if (position_lost(&next.position) || !chain_next(&jumps, &jump) || chain_next(&jumps, &other))
        return cost_of_loss(prover, &next);
    SolverNode forced;
    solver_node_play(&forced, &next, jump);
    return position_lost(&forced.position) ? NAN : cost_of_plan(prover, &forced, plan, step + 1);
}

/* Once the pool is empty, play can go round in circles, so the descent ends there. */
static double cost_of_win(Prover *prover, const SolverNode *node) {
    if (position_lost(&node->position) || node->repeats) return NAN;
    if (!moves_are_placements(&node->position)) return cost_of_forced_move(prover, node);
    Result result = solver_attempt(prover, node, TO_WIN, LOOK_LEVEL);
    if (result == REFUTED) return NAN;
    ProofEntry entry = proof_table_find(prover->table, solver_node_key(node));
    double look = (double)level_nodes(min_int(entry.cost, LOOK_LEVEL));
    if (is_proof(result) || !position_total(&node->position, POOL)) return look;
    return look + cost_of_plan(prover, node, &entry.plan, 0);
}

/* The sample goes on until it holds a hard move, and the descent follows the first of them. */
static double cost_of_loss(Prover *prover, const SolverNode *node) {
    if (position_lost(&node->position)) return 0;
    Defences defences = solver_defences(node);
    int first = random_below(&prover->runs->salt, defences.count), seen = 0, hard = 0;
    int64_t started = prover_nodes(prover);
    SolverNode followed = {0};
    for (; seen < defences.count && (seen < LEAST_SAMPLE || !hard); seen++) {
        SolverNode next;
        solver_node_play(&next, node, defences.moves[defences_pick(&defences, first + seen)]);
        counter_tick(prover->counter);
        if (!is_proof(probe(prover, &next, PROBE_LEVEL)) && !hard++) followed = next;
    }
    free(defences.moves);
    double sampled = (double)(prover_nodes(prover) - started);
    if (hard) sampled += hard * cost_of_win(prover, &followed);
    return sampled * defences.count / max_int(seen, 1);
}

double estimate_cost(Solver *solver, Aim aim, int probes) {
    if (solver_root_entry(solver).failed[aim] == NEVER) return INFINITY;
    double total = 0;
    int complete = 0;
    for (int i = 0; i < probes; i++) {
        Prover *prover = solver_lend(solver);
        double cost = (aim == TO_WIN ? cost_of_win : cost_of_loss)(prover, solver->root);
        if (!isnan(cost)) total += cost, complete++;
    }
    return complete ? total / complete : INFINITY;
}

int estimate_unrefuted(Solver *solver, int sample) {
    Prover *prover = solver_lend(solver);
    Defences defences = solver_defences(solver->root);
    int unrefuted = 0;
    sample = min_int(sample, defences.count);
    for (int turn = 0; turn < sample; turn++) {
        SolverNode next;
        solver_node_play(&next, solver->root, defences.moves[defences_pick(&defences, turn)]);
        unrefuted += !is_proof(probe(prover, &next, REPLY_LEVEL));
    }
    free(defences.moves);
    return (100 * unrefuted + sample / 2) / max_int(sample, 1);
}
