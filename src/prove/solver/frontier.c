#include "prove/solver/frontier.h"

#include <stdlib.h>

#include "prove/solver/defences.h"
#include "search/score.h"

enum { GLANCE_LEVEL = 10, JOINED_COST = ROOT_COST - 1, MOST_GLANCES = 200000 };

typedef struct {
    Solver *solver;
    Prover *prover;
    Position *positions;
    int count, most, glances_left;
} Frontier;

static Result walk_loss(Frontier *frontier, const Spot *spot, const Plan *plan);

static Fact fact_of(const Frontier *frontier, const Spot *spot) {
    return facts_find(&frontier->solver->facts, spot_key(spot));
}

static Result keep(const Frontier *frontier, const Spot *spot, Aim aim, Result result) {
    Fact fact = {.key = spot_key(spot), .cost = JOINED_COST};
    fact_note(&fact, aim, result, 0);
    if (is_proof(result)) facts_add(&frontier->solver->facts, &fact);
    return result;
}

/* A job is given no history, so one that depends on it stays with its parent. */
static void list_job(Frontier *frontier, const Spot *spot) {
    if (spot->before || frontier->count >= frontier->most) return;
    for (int i = 0; i < frontier->count; i++)
        if (frontier->positions[i].key == spot->position.key) return;
    frontier->positions[frontier->count++] = spot->position;
}

static Result walk_move(Frontier *frontier, const Spot *spot, Move move, const Plan *plan) {
    Spot next;
    spot_play(&next, spot, move);
    Result result = store_play(&frontier->solver->store, move, walk_loss(frontier, &next, plan));
    return result == REFUTED ? OPEN : keep(frontier, spot, TO_WIN, result);
}

static Result walk_win(Frontier *frontier, const Spot *spot, const Plan *plan) {
    Move move;
    if (spot_places(spot)) {
        Plan rest = plan_rest(plan, 1);
        return plan_move(plan, 0, &spot->position, &move) ? walk_move(frontier, spot, move, &rest)
                                                          : OPEN;
    }
    MoveWalk walk;
    Result result = OPEN;
    for (moves_begin(&walk, &spot->position); result == OPEN && moves_next(&walk, &move);)
        result = walk_move(frontier, spot, move, plan);
    return result;
}

static Result glance(Frontier *frontier, const Spot *spot) {
    bool searches = spot_places(spot) && frontier->count < frontier->most;
    if (frontier->glances_left-- <= 0) return OPEN;
    return solver_attempt(frontier->prover, spot, TO_WIN, searches ? GLANCE_LEVEL : REPLAY_ONLY);
}

/* A move that leaves the opponent lost turns the tables. */
static Result note_refutation(Frontier *frontier, const Spot *spot, Move move, const Spot *next) {
    Fact fact = fact_of(frontier, next);
    Result proof = position_lost(&next->position) ? NO_RULE
                   : next->repeats                ? OPEN
                                                  : fact_result(&fact, TO_LOSE);
    keep(frontier, spot, TO_WIN, store_play(&frontier->solver->store, move, proof));
    return REFUTED;
}

static Result walk_deeper(Frontier *frontier, const Spot *spot, const Plan *plan) {
    Position end;
    Fact fact = fact_of(frontier, spot);
    if (plan && replay_prospect(&spot->position, plan, &end) != NO_SCORE)
        return walk_win(frontier, spot, plan);
    return fact.cost == ROOT_COST ? walk_win(frontier, spot, &fact.plan) : OPEN;
}

/* Every open defence is listed before any of them is split. */
static Result walk_defences(Frontier *frontier, const Spot *spot, const Plan *plan,
                            const Defences *defences, RuleId *answers) {
    for (int turn = 0; turn < defences->count; turn++) {
        int index = defences_pick(defences, turn);
        Spot next;
        spot_play(&next, spot, defences->moves[index]);
        answers[index] = glance(frontier, &next);
        if (answers[index] == REFUTED)
            return note_refutation(frontier, spot, defences->moves[index], &next);
        if (answers[index] == OPEN && (!plan || defences->count > 1)) list_job(frontier, &next);
    }
    int open = 0;
    for (int index = 0; index < defences->count; index++) {
        Spot next;
        spot_play(&next, spot, defences->moves[index]);
        if (answers[index] == OPEN && frontier->glances_left > 0)
            answers[index] = walk_deeper(frontier, &next, plan);
        open += !is_proof(answers[index]);
    }
    return open ? OPEN : store_answers(&frontier->solver->store, answers, defences->count);
}

/* The opponent's plan goes on only through jumps. */
static Result walk_loss(Frontier *frontier, const Spot *spot, const Plan *plan) {
    Result result = solver_attempt(frontier->prover, spot, TO_LOSE, REPLAY_ONLY);
    if (result != OPEN) return result;
    Defences defences = defences_list(spot);
    RuleId *answers = allocated(malloc((size_t)defences.count * sizeof *answers));
    result = walk_defences(frontier, spot, position_jumpers(&spot->position) ? plan : NULL,
                           &defences, answers);
    free(answers);
    free(defences.moves);
    return keep(frontier, spot, TO_LOSE, result);
}

int open_positions(Solver *solver, Position *positions, int most) {
    Frontier frontier = {solver, solver_lend(solver), positions, 0, most / 2, MOST_GLANCES};
    Fact fact = solver_root_fact(solver);
    if (fact_result(&fact, TO_WIN) == OPEN) walk_win(&frontier, solver->root, &fact.plan);
    frontier.most = most;
    frontier.glances_left = MOST_GLANCES;
    walk_loss(&frontier, solver->root, NULL);
    meter_poll(&frontier.prover->meter);
    return solver_root_fact(solver).proof ? 0 : frontier.count;
}
