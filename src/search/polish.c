/* Makes the choices that a run leaves open. The run search counts only captured marbles, so it is
 * blind to the colours that stay behind and to where its spare removals go. The network is not.
 */
#include "search/polish.h"

#include "search/node.h"

enum { MOST_NEIGHBOURS = 3 }; /* of a ring worth trying: any other leaves a notch */

static int replay_score(const void *context, const Plan *plan, int alpha) {
    const Node *node = context;
    Frame frame = {alpha, MATE, STATIC_DEPTH, node->frame.ply, NOBODY};
    return follow_plan(node->worker, node->position, node->position->side, plan, frame);
}

/* The best of many near equals is only the one that is most overrated. */
static void try_step(Polish *best, int index, Move move) {
    Plan trial = best->plan;
    trial.steps[index] = step_of(move);
    int score = best->rate(best->context, &trial, best->score);
    if (score > best->score + best->least_gain) best->plan = trial, best->score = score;
}

static void choose_ring(Polish *best, int index, Bits rings, Bits spoken_for) {
    Move move = step_move(best->plan.steps[index]);
    if (move.ring != ANY_RING) return;
    FOR_EACH_CELL (ring, bits_exposed(rings) & ~spoken_for) {
        move.ring = (uint8_t)ring;
        if (bits_count(AROUND[ring] & rings) <= MOST_NEIGHBOURS) try_step(best, index, move);
    }
}

static void choose_colour(Polish *best, int index) {
    Move move = step_move(best->plan.steps[index]);
    for (int other = 1; other < COLOURS; other++) {
        move.colour = (uint8_t)((move.colour + 1) % COLOURS);
        try_step(best, index, move);
    }
}

void polish_steps(Polish *best, Bits rings) {
    Bits spoken_for = best->plan.keep;
    for (int i = 0; i < best->plan.length; i++)
        spoken_for |= bit(step_move(best->plan.steps[i]).ring);
    for (int i = 0; i < best->plan.length; i++) {
        choose_ring(best, i, rings, spoken_for);
        choose_colour(best, i);
        rings &= ~bit(step_move(best->plan.steps[i]).ring);
    }
}

Plan polish_plan(const Node *node, const Plan *plan) {
    if (!worker_has_network(node->worker) || node->frame.depth < 0 ||
        score_wins(node->frame.alpha) || !plan->length)
        return *plan;
    Polish best = {*plan, replay_score(node, plan, NO_SCORE), replay_score, node, POLISH_GAIN};
    if (best.score < node->frame.alpha - BEYOND_POLISH || score_is_mate(best.score)) return *plan;
    polish_steps(&best, node->position->rings);
    return best.plan;
}

Plan polish_win(const Node *node, const Plan *plan) {
    Polish best = {*plan, MATE_BOUND - 1, replay_score, node, 0};
    if (score_wins(replay_score(node, plan, best.score))) return *plan;
    for (int i = 0; i < plan->length && !score_wins(best.score); i++) choose_colour(&best, i);
    return best.plan;
}
