#include "review/refuter.h"

#include <stdlib.h>
#include <string.h>

#include "api/game.h"
#include "base/memory.h"
#include "os/os.h"
#include "prove/solver/solver.h"

struct Refuter {
    Solver *solver;
    size_t memory;
    RefuterQuery query;
};

Refuter *refuter_new(size_t memory) {
    Refuter *refuter = allocated(calloc(1, sizeof *refuter));
    refuter->memory = memory;
    refuter->solver = allocated(solver_new(memory, 1));
    return refuter;
}

void refuter_free(Refuter *refuter) {
    if (refuter) solver_free(refuter->solver);
    free(refuter);
}

static void stop_if_asked(void *context) {
    Refuter *refuter = context;
    if (!refuter->query.keep_going(refuter->query.context)) refuter->solver->stopping.stop = true;
}

/* Also moves `id` on to the rule that answers it. */
static Move longest_defence(const SolverNode *node, const Store *store, RuleId *id) {
    const Rule *rules = store->rules;
    Defences defences = solver_defences(node);
    uint32_t index = 0;
    if (rule_answers(&rules[*id])) {
        for (; store->turns[rules[*id].next] < store->turns[*id]; *id = rules[*id].rest)
            index += rule_span(&rules[*id]);
        *id = rules[*id].next;
    }
    Move move = defences.moves[index];
    free(defences.moves);
    return move;
}

static Opinion opinion_of(Solver *solver, const Certificate *certificate) {
    const Store *store = &solver->proofs->store;
    RuleId id = solver_root_entry(solver).proof;
    bool wins = certificate->verdict == VERDICT_WIN;
    Opinion opinion = {.proof = wins ? PROVEN_WIN : PROVEN_LOSS,
                       .plies = store_plies(store, id, wins)};
    SolverNode *line = allocated(calloc((size_t)opinion.plies + 1, sizeof *line)), *node = line;
    *node = *solver->root;
    for (size_t used = 0; !position_lost(&node->position) && used + MOVE_SIZE < sizeof opinion.line;
         node++, wins = !wins) {
        Move move = wins ? store->rules[id].move : longest_defence(node, store, &id);
        if (wins) id = store->rules[id].next;
        if (used) opinion.line[used++] = ' ';
        move_write_token(&node->position, certificate->board, move, NULL, opinion.line + used);
        used += strlen(opinion.line + used);
        solver_node_play(node + 1, node, move);
    }
    free(line);
    return opinion;
}

static Opinion conclude(Solver *solver, const ZertzGame *game) {
    Certificate certificate = {.board = game->board, .history = game->history};
    uint64_t positions;
    solver_conclude(solver, &certificate);
    Opinion opinion = certificate_check(&certificate, &positions, &(Problem){0})
                          ? opinion_of(solver, &certificate)
                          : (Opinion){0};
    free(certificate.strategy.rules);
    return opinion;
}

/* A full store interrupts the work until it has been swept. */
static void work_to_limit(Solver *solver, Aim aim, int64_t node_limit) {
    do {
        Prover *prover = solver_lend(solver);
        solver->stopping.node_limit = node_limit;
        while (solver_deepen(solver, prover, aim) == OPEN && !attempt_is_void(prover)) continue;
        counter_poll(prover->counter);
    } while (solver->proofs->store.full && !solver_root_entry(solver).proof &&
             solver_make_room(solver));
}

Opinion refuter_attempt(Refuter *refuter, const ZertzGame *game, RefuterQuery query,
                        int64_t *nodes) {
    /* One proof that was too large must not leave all later questions unanswered. */
    if (refuter->solver->out_of_room) {
        solver_free(refuter->solver);
        refuter->solver = allocated(solver_new(refuter->memory, 1));
    }
    Solver *solver = refuter->solver;
    StopConditions *stopping = &solver->stopping;
    int64_t first_node = stopping->nodes;
    refuter->query = query;
    solver_aim(solver, &game->history);
    stopping->deadline = query.microseconds ? os_microseconds() + query.microseconds : INT64_MAX;
    stopping->on_long_work = stop_if_asked;
    stopping->context = refuter;
    work_to_limit(solver, query.aim == PROVEN_WIN ? TO_WIN : TO_LOSE,
                  query.nodes ? first_node + query.nodes : INT64_MAX);
    *nodes = stopping->nodes - first_node;
    return solver_root_entry(solver).proof ? conclude(solver, game) : (Opinion){0};
}
