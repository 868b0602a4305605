#include "prove/solver/estimate.h"

#include <math.h>
#include <stdlib.h>

#include "prove/solver/defences.h"

enum { GLANCE_LEVEL = 12, REPLY_LEVEL = 16, LOOK_LEVEL = 17, LEAST_SAMPLE = 16 };

/* Each cost is NAN if the descent ran into a refutation, and so sampled no proof. */
static double cost_of_loss(Prover *prover, const Spot *spot);

static Result glance(Prover *prover, const Spot *spot, int level) {
    return solver_attempt(prover, spot, TO_WIN, spot_places(spot) ? level : REPLAY_ONLY);
}

/* The first of the forced moves that is not known to fail. */
static double cost_of_forced_move(Prover *prover, const Spot *spot) {
    MoveWalk walk;
    moves_begin(&walk, &spot->position);
    for (Move move; moves_next(&walk, &move);) {
        Spot next;
        spot_play(&next, spot, move);
        if (solver_attempt(prover, &next, TO_LOSE, GLANCE_LEVEL) != REFUTED)
            return cost_of_loss(prover, &next);
    }
    return NAN;
}

static double cost_of_win(Prover *prover, const Spot *spot);

/* The plan is followed for as long as the defender has no choice. */
static double cost_of_plan(Prover *prover, const Spot *spot, const Plan *plan, int step) {
    Move move, jump, other;
    if (position_jumpers(&spot->position) || !plan_move(plan, step, &spot->position, &move))
        return step ? cost_of_win(prover, spot) : NAN;
    Spot next;
    spot_play(&next, spot, move);
    ChainWalk jumps;
    chain_begin_at(&jumps, &next.position);
    if (position_lost(&next.position) || !chain_next(&jumps, &jump) || chain_next(&jumps, &other))
        return cost_of_loss(prover, &next);
    Spot forced;
    spot_play(&forced, &next, jump);
    return position_lost(&forced.position) ? NAN : cost_of_plan(prover, &forced, plan, step + 1);
}

/* Once the pool is empty, play can go round in circles, so the descent ends there. */
static double cost_of_win(Prover *prover, const Spot *spot) {
    if (position_lost(&spot->position) || spot->repeats) return NAN;
    if (!spot_places(spot)) return cost_of_forced_move(prover, spot);
    Result result = solver_attempt(prover, spot, TO_WIN, LOOK_LEVEL);
    if (result == REFUTED) return NAN;
    Fact fact = facts_find(prover->facts, spot_key(spot));
    double look = (double)level_nodes(min_int(fact.cost, LOOK_LEVEL));
    if (is_proof(result) || !position_total(&spot->position, POOL)) return look;
    return look + cost_of_plan(prover, spot, &fact.plan, 0);
}

/* The sample goes on until it holds a hard move, and the descent follows the first of them. */
static double cost_of_loss(Prover *prover, const Spot *spot) {
    if (position_lost(&spot->position)) return 0;
    Defences defences = defences_list(spot);
    int first = random_below(&prover->runs->salt, defences.count), seen = 0, hard = 0;
    int64_t started = prover_nodes(prover);
    Spot followed = {0};
    for (; seen < defences.count && (seen < LEAST_SAMPLE || !hard); seen++) {
        Spot next;
        spot_play(&next, spot, defences.moves[defences_pick(&defences, first + seen)]);
        meter_tick(&prover->meter);
        if (!is_proof(glance(prover, &next, GLANCE_LEVEL)) && !hard++) followed = next;
    }
    free(defences.moves);
    double sampled = (double)(prover_nodes(prover) - started);
    if (hard) sampled += hard * cost_of_win(prover, &followed);
    return sampled * defences.count / max_int(seen, 1);
}

double estimate_cost(Solver *solver, Aim aim, int probes) {
    if (solver_root_fact(solver).failed[aim] == NEVER) return INFINITY;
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
    Defences defences = defences_list(solver->root);
    int unrefuted = 0;
    sample = min_int(sample, defences.count);
    for (int turn = 0; turn < sample; turn++) {
        Spot next;
        spot_play(&next, solver->root, defences.moves[defences_pick(&defences, turn)]);
        unrefuted += !is_proof(glance(prover, &next, REPLY_LEVEL));
    }
    free(defences.moves);
    return (100 * unrefuted + sample / 2) / max_int(sample, 1);
}
