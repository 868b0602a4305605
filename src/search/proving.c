#include "search/proving.h"

#include "search/score.h"

enum { MOST_OVERRUN = 2 }; /* times the nodes, so that an attempt that is going well can end */

bool proving_applies(const Search *search, const Position *position) {
    return search->skill.learned &&
           (position_total(position, POOL) ||
            (!position_jumpers(position) && bits_several(position_free_rings(position))));
}

static bool may_ask(const Search *search, const Place *place) {
    return !place->is_over && moves_are_placements(&place->position) &&
           proving_applies(search, &place->position);
}

/* The root needs moves of its own to lose with. */
int proving_prospect(Worker *worker, const Place *place) {
    return place->ply && may_ask(worker->search, place)
               ? prospect(&worker->prover, &place->position)
               : NO_SCORE;
}

/* As a percentage of the other work below the node. A loss with a good prospect is cheap to prove.
 * A win that the tree has missed seldom is, so it gets much only where the node is well ahead. */
static int share(const TreeNode *node, Aim aim) {
    int value = (int)(1000 * tree_own_value(node));
    return aim == TO_LOSE ? (node->prospect - LEAST_PROSPECT) * PROSPECT_SLOPE / 1000
                          : PROOF_SHARE + max_int(value - LEAST_LEAD, 0) * LEAD_SLOPE / 1000;
}

/* A lead counts only for the work that its move has stood up to. Otherwise the prover would take
 * the time just when a new favourite needs to be checked. */
static bool is_due(const TreeNode *node, Aim aim, int portion) {
    if (node->state == NODE_LEAF) return !node->proof_work && node->prospect > LEAF_PROSPECT;
    float spent = node->proof_work + (float)portion, rate = (float)share(node, aim) / 100;
    if (node->state != NODE_INNER || spent > rate * node->work) return false;
    const TreeNode *best;
    return aim == TO_LOSE || (tree_best_children(node, &best, 1) && spent <= rate * best->work);
}

ProofQuery proving_due(const Search *search, const Place *place, const TreeNode *node) {
    bool loses = place->ply && node->prospect > LEAST_PROSPECT;
    ProofQuery query = {&place->position, place->ply, loses ? TO_LOSE : TO_WIN, 0};
    int portion = loses ? LOSS_PORTION : WIN_PORTION;
    /* The prover may win by any move, and by one alone. */
    bool is_free = place->ply || (!search->allowed_count && search->multipv == 1);
    if (is_free && is_due(node, query.aim, portion) && may_ask(search, place))
        query.nodes = portion + (int64_t)node->proof_work / 2;
    return query;
}

RuleId proving_recall(const Search *search, const Position *position, Aim aim, int plies) {
    if (!proving_applies(search, position)) return NO_RULE;
    ProofEntry entry = proof_table_find(&search->proofs->table, position->key);
    Result rule = proof_entry_result(&entry, aim);
    if (!is_proof(rule)) return NO_RULE;
    return store_plies(&search->proofs->store, rule, aim == TO_WIN) <= plies ? rule : NO_RULE;
}

static Result prove_for(Prover *prover, ProofQuery query) {
    SolverNode node = {.position = *query.position};
    int64_t end = prover_nodes(prover) + query.nodes;
    Result result;
    do result = prove_further(prover, &node, query.aim, opener_level(query.position));
    while (result == OPEN && prover_nodes(prover) < end && !attempt_is_void(prover));
    return result;
}

static Candidate read_proof(const Store *store, RuleId rule, ProofQuery query) {
    int end = query.ply + store_plies(store, rule, query.aim == TO_WIN);
    if (end >= MAX_PLY) return (Candidate){0};
    if (query.aim == TO_LOSE) return (Candidate){.score = -score_of_win(end)};
    Move first = store->rules[rule].move;
    return (Candidate){first, plan_of(first), score_of_win(end)};
}

Candidate proving_try(Worker *worker, ProofQuery query) {
    Proofs *proofs = worker->search->proofs;
    int64_t before = counter_nodes(&worker->counter);
    proofs_make_room(proofs);
    proofs_hold(proofs);
    counter_limit(&worker->counter, MOST_OVERRUN * query.nodes);
    Result rule = prove_for(&worker->prover, query);
    counter_limit(&worker->counter, NO_NODE_LIMIT);
    Candidate proven = is_proof(rule) ? read_proof(&proofs->store, rule, query) : (Candidate){0};
    proofs_release(proofs);
    worker->proof_nodes += counter_nodes(&worker->counter) - before;
    return proven;
}
