/* Proves a win for the side to move. The cheapest ways go first: plans that won in a sibling, then
 * the run search, and only then a move that lets the defender place. Each round doubles the work.
 */
#include <stdlib.h>

#include "prove/solver/prover.h"
#include "search/score.h"

enum { FIRST_LEVEL = 9, FIRST_VARIED_LEVEL = 12, MOST_STRAY_LEVEL = 14, FIRST_SHARED_LEVEL = 16 };
enum { OTHER_COLOURS_PLANS = 4 };

static Result try_plans(Prover *prover, const Spot *spot, const Plans *plans, int most, Plan *won) {
    for (int i = 0; i < min_int(plans->count, most); i++) {
        Result result = replay(prover, spot, (Replay){&plans->plans[i], REPLAY_ONLY, true});
        if (!is_proof(result)) continue;
        *won = plans->plans[i];
        return result;
    }
    return OPEN;
}

static Result try_lore(Prover *prover, const Spot *spot, Plan *won) {
    const Lore *lore = &prover->lore[spot->position.side];
    Result result = try_plans(prover, spot, &lore->after[spot->cue], PLANS_KEPT, won);
    if (result == OPEN) result = try_plans(prover, spot, &lore->recent, PLANS_KEPT, won);
    for (int other = 1; other < COLOURS && result == OPEN; other++) {
        int cue = spot->cue - spot->cue % COLOURS + (spot->cue + other) % COLOURS;
        result = try_plans(prover, spot, &lore->after[cue], OTHER_COLOURS_PLANS, won);
    }
    return result;
}

static void learn(Prover *prover, const Spot *spot, const Plan *plan) {
    Lore *lore = &prover->lore[spot->position.side];
    if (!plan->length) return;
    plans_add(&lore->after[spot->cue], *plan);
    plans_add(&lore->recent, *plan);
}

static Result search_run(Prover *prover, const Spot *spot, int expansions, int level, Plan *won) {
    Run run;
    uint64_t variety = level >= FIRST_VARIED_LEVEL ? random_next(&prover->runs->salt) : 0;
    run_begin(&run, prover->runs, &prover->meter, &spot->position,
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
            proposal->choice == NO_NODE ? REPLAY_ONLY : min_int(level - 2, MOST_STRAY_LEVEL);
        result = replay(prover, spot, (Replay){&proposal->plan, stray_level, true});
        if (is_proof(result))
            *won = proposal->plan;
        else
            run_reject(&run);
    }
    run_end(&run);
    return is_proof(result) ? result : OPEN;
}

static Result search_runs(Prover *prover, const Spot *spot, int level, Plan *won) {
    Result result = OPEN;
    int64_t left = level_nodes(level) / NODES_PER_EXPANSION;
    do result = search_run(prover, spot, take_expansions(&left), level, won);
    while (left && result == OPEN && !attempt_is_void(prover));
    if (is_proof(result)) learn(prover, spot, won);
    return result;
}

static Result search_placements(Prover *prover, const Spot *spot, Fact *fact, int level) {
    Openers *openers = NULL;
    Result result = OPEN;
    int deep = opener_level(&spot->position);
    int round = max_int(fact->failed[TO_WIN] + 1, min_int(FIRST_LEVEL, level));
    for (; round <= level && result == OPEN && !attempt_is_void(prover); round++) {
        /* A run that a few wide searches have missed is seldom there. */
        result = search_runs(prover, spot, min_int(round, (round + deep) / 2) - 1, &fact->plan);
        if (result == OPEN && round >= deep) {
            if (!openers) openers = openers_new(prover, spot, &fact->plan);
            result = openers_try(openers, round - 1, &fact->plan);
        }
        if (result != OPEN || attempt_is_void(prover)) break;
        fact->failed[TO_WIN] = (uint8_t)round;
        if (round >= FIRST_SHARED_LEVEL) facts_add(prover->facts, fact);
    }
    free(openers);
    return result;
}

/* For jumps, and for a pass. */
static Result try_forced_moves(Prover *prover, const Spot *spot, int level) {
    MoveWalk walk;
    Result best = REFUTED;
    moves_begin(&walk, &spot->position);
    for (Move move; moves_next(&walk, &move);) {
        Spot next;
        spot_play(&next, spot, move);
        meter_tick(&prover->meter);
        Result result = store_play(prover->store, move, prove_loss(prover, &next, level));
        if (is_proof(result)) return result;
        if (result == OPEN) best = OPEN;
        if (attempt_is_void(prover)) return OPEN;
    }
    return best;
}

static Result choose_forced_move(Prover *prover, const Spot *spot, int level) {
    enum { LEVEL_STEP = 2 };
    Result result = try_forced_moves(prover, spot, REPLAY_ONLY);
    for (int round = level - (level - FIRST_LEVEL) / LEVEL_STEP * LEVEL_STEP;
         level >= FIRST_LEVEL && round <= level && result == OPEN && !attempt_is_void(prover);
         round += LEVEL_STEP)
        result = try_forced_moves(prover, spot, round);
    return result;
}

Result prove_win(Prover *prover, const Spot *spot, int level) {
    if (position_lost(&spot->position) || spot->repeats) return REFUTED;
    if (!spot_places(spot)) return choose_forced_move(prover, spot, level);
    /* The likeliest plan costs less than a look at the facts. */
    Plan plan;
    Result result =
        try_plans(prover, spot, &prover->lore[spot->position.side].after[spot->cue], 1, &plan);
    if (is_proof(result)) return result;
    Fact fact = facts_find(prover->facts, spot_key(spot));
    result = fact_result(&fact, TO_WIN);
    if (is_proof(result)) learn(prover, spot, &fact.plan);
    if (result != OPEN) return result;

    Attempt attempt;
    attempt_begin(prover, &attempt, &fact, TO_WIN, level);
    result = try_lore(prover, spot, &attempt.fact.plan);
    if (is_proof(result))
        learn(prover, spot, &attempt.fact.plan);
    else if (level > REPLAY_ONLY)
        result = search_placements(prover, spot, &attempt.fact, level);
    return attempt_end(prover, &attempt, result);
}
