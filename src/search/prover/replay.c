/* Plays a plan through under the exact rules, against every jump, and turns it into rules. */
#include "search/prover/prover.h"
#include "search/score.h"

enum { MOST_CHOICES = 16, STRAY_COST = 2 };

static Result defender_moves(Prover *prover, const SolverNode *node, ReplayGoal how, int step);

static Result play(Prover *prover, const SolverNode *node, ReplayGoal how, Move move, int step) {
    SolverNode next;
    solver_node_play(&next, node, move);
    counter_tick(prover->counter);
    Result result = position_lost(&next.position) ? NO_RULE
                    : next.repeats                ? REFUTED
                                                  : defender_moves(prover, &next, how, step);
    return store_play(prover->store, move, result);
}

static Result owner_moves(Prover *prover, const SolverNode *node, ReplayGoal how, int step) {
    Move move;
    if (!position_jumpers(&node->position))
        return plan_move(how.plan, step, &node->position, &move)
                   ? play(prover, node, how, move, step + 1)
                   : REFUTED;
    ChainWalk jumps;
    Result best = REFUTED;
    chain_begin_at(&jumps, &node->position);
    for (int tried = 0; tried < MOST_CHOICES && chain_next(&jumps, &move); tried++) {
        Result result = play(prover, node, how, move, step);
        if (is_proof(result)) return result;
        if (result == OPEN) best = OPEN;
    }
    return best;
}

static Result meet_jump(Prover *prover, const SolverNode *node, ReplayGoal how, int step, Move jump,
                        bool is_choice) {
    SolverNode next;
    solver_node_play(&next, node, jump);
    if (position_lost(&next.position) || next.repeats) return REFUTED;
    if (!is_choice || how.level == REPLAY_ONLY) return owner_moves(prover, &next, how, step);
    how.level = max_int(how.level - 1, REPLAY_ONLY);
    Result result = owner_moves(prover, &next, how, step);
    return is_proof(result) ? result : prove_win(prover, &next, how.level - STRAY_COST);
}

static Result defender_moves(Prover *prover, const SolverNode *node, ReplayGoal how, int step) {
    ChainWalk walk;
    chain_begin_at(&walk, &node->position);
    if (!walk.starts)
        return how.outright || step < how.plan->length ? REFUTED
                                                       : prove_loss(prover, node, how.level);
    Move jumps[MOST_CHOICES + 1];
    RuleId answers[MOST_CHOICES];
    int count = 0;
    while (count <= MOST_CHOICES && chain_next(&walk, &jumps[count])) count++;
    if (count > MOST_CHOICES) return REFUTED;
    for (int i = 0; i < count; i++) {
        answers[i] = meet_jump(prover, node, how, step, jumps[i], count > 1);
        if (!is_proof(answers[i])) return answers[i];
    }
    return count == 1 ? answers[0] : store_answers(prover->store, answers, count);
}

Result replay(Prover *prover, const SolverNode *node, ReplayGoal how) {
    return owner_moves(prover, node, how, 0);
}

int prospect(Prover *prover, const Position *position) {
    return -evaluate(&prover->prospects, position, FULL_BLEND);
}

typedef struct {
    Prover *prover;
    const Plan *plan;
    int owner, best, positions_left;
    Position *end;
} Lookahead;

static void look_ahead(Lookahead *lookahead, const Position *position, int step, int handicap) {
    bool owners_turn = position->side == lookahead->owner;
    if (position_lost(position) || lookahead->positions_left-- <= 0) return;
    ChainWalk jumps;
    Move move, second;
    chain_begin_at(&jumps, position);
    if (jumps.starts) {
        chain_next(&jumps, &move);
        bool more = chain_next(&jumps, &second);
        if (more && !owners_turn) handicap += PER_CHOICE;
        for (;; move = second, more = chain_next(&jumps, &second)) {
            Position next = position_after(position, move);
            look_ahead(lookahead, &next, step, handicap);
            if (!more || lookahead->positions_left <= 0) return;
        }
    }
    if (owners_turn && plan_move(lookahead->plan, step, position, &move)) {
        Position next = position_after(position, move);
        look_ahead(lookahead, &next, step + 1, handicap);
    } else if (!owners_turn && step == lookahead->plan->length) {
        int score = prospect(lookahead->prover, position) - handicap;
        if (score > lookahead->best) lookahead->best = score, *lookahead->end = *position;
    }
}

int replay_prospect(Prover *prover, const Position *position, const Plan *plan, Position *end) {
    enum { MOST_POSITIONS = 200 };
    Lookahead lookahead = {prover, plan, position->side, NO_SCORE, MOST_POSITIONS, end};
    look_ahead(&lookahead, position, 0, 0);
    return lookahead.best;
}
