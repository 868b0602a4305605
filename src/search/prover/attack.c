/* Proves a win for the side to move. The cheapest ways go first: plans that won in a sibling, then
 * the run search, and only then a move that lets the defender place. Each round doubles the work.
 */
#include <stdlib.h>

#include "search/prover/openers.h"
#include "search/score.h"

enum { FIRST_LEVEL = 9, FIRST_VARIED_LEVEL = 10, MOST_STRAY_LEVEL = 14, FIRST_SHARED_LEVEL = 16 };
enum { RECENT_PLANS = 10, OTHER_COLOURS_PLANS = 4, WIDEST_SEARCH = 1 << 16 /* expansions */ };

static Result try_plans(Prover *prover, const SolverNode *node, const Plans *plans, int most,
                        Plan *won) {
    for (int i = 0; i < min_int(plans->count, most); i++) {
        Result result = replay(prover, node, (ReplayGoal){&plans->plans[i], REPLAY_ONLY, true});
        if (!is_proof(result)) continue;
        *won = plans->plans[i];
        return result;
    }
    return OPEN;
}

static Result try_killers(Prover *prover, const SolverNode *node, Plan *won) {
    const KillerPlans *killers = &prover->killers[node->position.side];
    Result result = try_plans(prover, node, &killers->after[node->placement], PLANS_KEPT, won);
    if (result == OPEN) result = try_plans(prover, node, &killers->recent, RECENT_PLANS, won);
    for (int other = 1; other < COLOURS && result == OPEN; other++) {
        int placement =
            node->placement - node->placement % COLOURS + (node->placement + other) % COLOURS;
        result = try_plans(prover, node, &killers->after[placement], OTHER_COLOURS_PLANS, won);
    }
    return result;
}

static void learn(Prover *prover, const SolverNode *node, const Plan *plan) {
    KillerPlans *killers = &prover->killers[node->position.side];
    if (!plan->length) return;
    plans_add(&killers->after[node->placement], *plan);
    plans_add(&killers->recent, *plan);
}

static Result search_run(Prover *prover, const SolverNode *node, int expansions, int level,
                         Plan *won) {
    Run run;
    uint64_t variety = level >= FIRST_VARIED_LEVEL ? random_next(&prover->runs->salt) : 0;
    run_begin(&run, prover->runs, prover->counter, &node->position,
              (RunGoal){.target = MATE_BOUND,
                        .expansions = expansions,
                        .turns = MAX_TURNS,
                        .plies = MAX_PLY,
                        .quarters = 4,
                        .variety = variety});
    int64_t limit = prover_nodes(prover) + level_nodes(level + 1);
    Result result = OPEN;
    for (const Proposal *proposal; !is_proof(result) && prover_nodes(prover) < limit &&
                                   !attempt_is_void(prover) && (proposal = run_next(&run));) {
        int stray_level =
            proposal->choice == NO_NODE ? REPLAY_ONLY : min_int(level - 1, MOST_STRAY_LEVEL);
        result = replay(prover, node, (ReplayGoal){&proposal->plan, stray_level, true});
        if (is_proof(result))
            *won = proposal->plan;
        else
            run_reject(&run);
    }
    run_end(&run);
    return is_proof(result) ? result : OPEN;
}

static Result search_runs(Prover *prover, const SolverNode *node, int level, Plan *won) {
    Result result = OPEN;
    int64_t left = level_nodes(level) / NODES_PER_EXPANSION;
    do
        result =
            search_run(prover, node, left < WIDEST_SEARCH ? (int)left : WIDEST_SEARCH, level, won);
    while ((left -= WIDEST_SEARCH) > 0 && result == OPEN && !attempt_is_void(prover));
    if (is_proof(result)) learn(prover, node, won);
    return result;
}

static Result search_placements(Prover *prover, const SolverNode *node, ProofEntry *entry,
                                int level) {
    Openers *openers = NULL;
    Result result = OPEN;
    int deep = opener_level(&node->position) - 1;
    int round = max_int(entry->failed[TO_WIN] + 1, min_int(FIRST_LEVEL, level));
    for (; round <= level && result == OPEN && !attempt_is_void(prover); round++) {
        /* A run that a few wide searches have missed seldom exists. */
        result = search_runs(prover, node, min_int(round, (round + deep) / 2) - 1, &entry->plan);
        if (result == OPEN && round >= deep) {
            if (!openers) openers = openers_new(prover, node, &entry->plan);
            if (openers) result = openers_try(openers, round - 1, &entry->plan);
        }
        if (result != OPEN || attempt_is_void(prover)) break;
        entry->failed[TO_WIN] = (uint8_t)round;
        if (round >= FIRST_SHARED_LEVEL) proof_table_add(prover->table, entry);
    }
    free(openers);
    return result;
}

/* For jumps, and for a pass. */
static Result try_forced_moves(Prover *prover, const SolverNode *node, int level) {
    MoveWalk walk;
    Result best = REFUTED;
    moves_begin(&walk, &node->position);
    for (Move move; moves_next(&walk, &move);) {
        SolverNode next;
        solver_node_play(&next, node, move);
        counter_tick(prover->counter);
        Result result = store_play(prover->store, move, prove_loss(prover, &next, level));
        if (is_proof(result)) return result;
        if (result == OPEN) best = OPEN;
        if (attempt_is_void(prover)) return OPEN;
    }
    return best;
}

static Result choose_forced_move(Prover *prover, const SolverNode *node, int level) {
    enum { LEVEL_STEP = 2 };
    Result result = try_forced_moves(prover, node, REPLAY_ONLY);
    for (int round = level - (level - FIRST_LEVEL) / LEVEL_STEP * LEVEL_STEP;
         level >= FIRST_LEVEL && round <= level && result == OPEN && !attempt_is_void(prover);
         round += LEVEL_STEP)
        result = try_forced_moves(prover, node, round);
    return result;
}

Result prove_win(Prover *prover, const SolverNode *node, int level) {
    if (position_lost(&node->position) || node->repeats) return REFUTED;
    if (!moves_are_placements(&node->position)) return choose_forced_move(prover, node, level);
    /* Replaying the best killer plan is cheaper than a probe of the proof table. */
    Plan plan;
    Result result = try_plans(
        prover, node, &prover->killers[node->position.side].after[node->placement], 1, &plan);
    if (is_proof(result)) return result;
    ProofEntry entry = proof_table_find(prover->table, solver_node_key(node));
    result = proof_entry_result(&entry, TO_WIN);
    if (is_proof(result)) learn(prover, node, &entry.plan);
    if (result != OPEN) return result;

    Attempt attempt;
    attempt_begin(prover, &attempt, &entry, TO_WIN, level);
    result = try_killers(prover, node, &attempt.entry.plan);
    if (is_proof(result))
        learn(prover, node, &attempt.entry.plan);
    else if (level > REPLAY_ONLY)
        result = search_placements(prover, node, &attempt.entry, level);
    return attempt_end(prover, &attempt, result);
}
