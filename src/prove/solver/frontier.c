#include "prove/solver/frontier.h"

#include <stdlib.h>

#include "base/memory.h"
#include "search/score.h"

enum { PROBE_LEVEL = 10, JOINED_COST = ROOT_COST - 1, MOST_PROBES = 200000 };

typedef struct {
    Solver *solver;
    Prover *prover;
    Position *positions;
    int count, most, probes_left;
} Frontier;

static Result walk_loss(Frontier *frontier, const SolverNode *node, const Plan *plan);

static ProofEntry entry_of(const Frontier *frontier, const SolverNode *node) {
    return proof_table_find(&frontier->solver->proofs->table, solver_node_key(node));
}

static Result keep(const Frontier *frontier, const SolverNode *node, Aim aim, Result result) {
    ProofEntry entry = {.key = solver_node_key(node), .cost = JOINED_COST};
    proof_entry_note(&entry, aim, result, 0);
    if (is_proof(result)) proof_table_add(&frontier->solver->proofs->table, &entry);
    return result;
}

/* A job is given no history, so one that depends on it stays with its parent. */
static void list_job(Frontier *frontier, const SolverNode *node) {
    if (node->before || frontier->count >= frontier->most) return;
    for (int i = 0; i < frontier->count; i++)
        if (frontier->positions[i].key == node->position.key) return;
    frontier->positions[frontier->count++] = node->position;
}

static Result walk_move(Frontier *frontier, const SolverNode *node, Move move, const Plan *plan) {
    SolverNode next;
    solver_node_play(&next, node, move);
    Result result =
        store_play(&frontier->solver->proofs->store, move, walk_loss(frontier, &next, plan));
    return result == REFUTED ? OPEN : keep(frontier, node, TO_WIN, result);
}

static Result walk_win(Frontier *frontier, const SolverNode *node, const Plan *plan) {
    Move move;
    if (moves_are_placements(&node->position)) {
        Plan rest = plan_rest(plan, 1);
        return plan_move(plan, 0, &node->position, &move) ? walk_move(frontier, node, move, &rest)
                                                          : OPEN;
    }
    MoveWalk walk;
    Result result = OPEN;
    for (moves_begin(&walk, &node->position); result == OPEN && moves_next(&walk, &move);)
        result = walk_move(frontier, node, move, plan);
    return result;
}

static Result probe(Frontier *frontier, const SolverNode *node) {
    bool searches = moves_are_placements(&node->position) && frontier->count < frontier->most;
    if (frontier->probes_left-- <= 0) return OPEN;
    return solver_attempt(frontier->prover, node, TO_WIN, searches ? PROBE_LEVEL : REPLAY_ONLY);
}

/* A move after which the opponent is lost proves the opposite aim. */
static Result note_refutation(Frontier *frontier, const SolverNode *node, Move move,
                              const SolverNode *next) {
    ProofEntry entry = entry_of(frontier, next);
    Result proof = position_lost(&next->position) ? NO_RULE
                   : next->repeats                ? OPEN
                                                  : proof_entry_result(&entry, TO_LOSE);
    keep(frontier, node, TO_WIN, store_play(&frontier->solver->proofs->store, move, proof));
    return REFUTED;
}

static Result walk_deeper(Frontier *frontier, const SolverNode *node, const Plan *plan) {
    Position end;
    ProofEntry entry = entry_of(frontier, node);
    if (plan && replay_prospect(frontier->prover, &node->position, plan, &end) != NO_SCORE)
        return walk_win(frontier, node, plan);
    return entry.cost == ROOT_COST ? walk_win(frontier, node, &entry.plan) : OPEN;
}

/* Every open defence is listed before any of them is split. */
static Result walk_defences(Frontier *frontier, const SolverNode *node, const Plan *plan,
                            const Defences *defences, RuleId *answers) {
    for (int turn = 0; turn < defences->count; turn++) {
        int index = defences_pick(defences, turn);
        SolverNode next;
        solver_node_play(&next, node, defences->moves[index]);
        answers[index] = probe(frontier, &next);
        if (answers[index] == REFUTED)
            return note_refutation(frontier, node, defences->moves[index], &next);
        if (answers[index] == OPEN && (!plan || defences->count > 1)) list_job(frontier, &next);
    }
    int open = 0;
    for (int index = 0; index < defences->count; index++) {
        SolverNode next;
        solver_node_play(&next, node, defences->moves[index]);
        if (answers[index] == OPEN && frontier->probes_left > 0)
            answers[index] = walk_deeper(frontier, &next, plan);
        open += !is_proof(answers[index]);
    }
    return open ? OPEN : store_answers(&frontier->solver->proofs->store, answers, defences->count);
}

/* The opponent's plan goes on only through jumps. */
static Result walk_loss(Frontier *frontier, const SolverNode *node, const Plan *plan) {
    Result result = solver_attempt(frontier->prover, node, TO_LOSE, REPLAY_ONLY);
    if (result != OPEN) return result;
    Defences defences = solver_defences(node);
    RuleId *answers = allocated(malloc((size_t)defences.count * sizeof *answers));
    result = walk_defences(frontier, node, position_jumpers(&node->position) ? plan : NULL,
                           &defences, answers);
    free(answers);
    free(defences.moves);
    return keep(frontier, node, TO_LOSE, result);
}

int open_positions(Solver *solver, Position *positions, int most) {
    Frontier frontier = {solver, solver_lend(solver), positions, 0, most / 2, MOST_PROBES};
    ProofEntry entry = solver_root_entry(solver);
    if (proof_entry_result(&entry, TO_WIN) == OPEN) walk_win(&frontier, solver->root, &entry.plan);
    frontier.most = most;
    frontier.probes_left = MOST_PROBES;
    walk_loss(&frontier, solver->root, NULL);
    counter_poll(frontier.prover->counter);
    return solver_root_entry(solver).proof ? 0 : frontier.count;
}
