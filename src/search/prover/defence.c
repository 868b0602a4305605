/* Proves a loss for the side to move, by answering every move.
 *
 * Most attempts fail, so they must fail early. The moves are probed in a scattered order. Those
 * that a probe does not refute are "hard", and their share so far sets the budget of each. */
#include <math.h>
#include <stdlib.h>

#include "search/prover/defences.h"
#include "search/prover/prover.h"

/* In levels. */
enum { LEAST_LEVEL = 6, MOST_PROBE = 13, SLACK = 1 };
enum { BATCH = 4, BENEFIT_OF_DOUBT = 4, MOVES_LISTED_PER_NODE = 8 };

typedef struct {
    Prover *prover;
    const SolverNode *node;
    ProofEntry *entry;
    Defences defences;
    RuleId *answers;
    int level, probe;
    int64_t started;
    int seen, hard; /* the moves probed, and those of them not refuted */
} DefenceSearch;

static int hard_expected(const DefenceSearch *search) {
    int64_t unseen = search->defences.count - search->seen;
    return search->hard + (int)(unseen * search->hard / (search->seen + BENEFIT_OF_DOUBT));
}

static int level_for_one_of(const DefenceSearch *search, int hard) {
    return min_int(search->level - 1, level_of(level_nodes(search->level + SLACK) / hard));
}

/* The first answers cost the most: later ones reuse their plans and meet their transpositions. */
static bool behind_pace(const DefenceSearch *search) {
    double share = sqrt((double)(search->seen + 1) / search->defences.count);
    return (double)(prover_nodes(search->prover) - search->started) >
           (double)level_nodes(search->level + SLACK) * share;
}

/* A sacrifice leads to as many defences again, so a probe of it is only a look at the proof table.
 */
static Result answer(DefenceSearch *search, int turn, int level, bool probes) {
    Prover *prover = search->prover;
    int index = defences_pick(&search->defences, turn);
    SolverNode next;
    solver_node_play(&next, search->node, search->defences.moves[index]);
    counter_tick(prover->counter);
    if (attempt_is_void(prover)) return OPEN;
    Result result = prove_win(
        prover, &next, probes && !moves_are_placements(&next.position) ? REPLAY_ONLY : level);
    prover->refutations += is_proof(result);
    return search->answers[index] = result;
}

static Result held_by(DefenceSearch *search, int turn, int hard, Result result) {
    search->entry->blocker = (uint16_t)turn;
    search->entry->hard = (uint16_t)min_int(hard, UINT16_MAX);
    return result;
}

static Result answer_all(DefenceSearch *search) {
    const Prover *prover = search->prover;
    int count = search->defences.count, waiting[BATCH], waiting_count = 0;
    /* Threads start at different moves, and share their answers through the proof table. */
    int first = search->entry->blocker + (int)((int64_t)count * prover->index / prover->threads);
    search->started = prover_nodes(prover);
    while (search->seen < count) {
        int turn = (first + search->seen++) % count;
        Result result = answer(search, turn, search->probe, true);
        if (result == REFUTED) return REFUTED;
        if (result == OPEN) waiting[waiting_count++] = turn, search->hard++;
        if (!waiting_count) continue;
        int hard = hard_expected(search), level = level_for_one_of(search, hard);
        if (level <= search->probe || behind_pace(search) || attempt_is_void(search->prover))
            return held_by(search, waiting[0], hard, OPEN);
        if (waiting_count < BATCH && search->seen < count) continue;
        for (int i = 0; i < waiting_count; i++) {
            result = answer(search, waiting[i], level, false);
            if (!is_proof(result)) return held_by(search, waiting[i], hard, result);
        }
        waiting_count = 0;
    }
    return store_answers(search->prover->store, search->answers, count);
}

/* The move that was not refuted last time is tried before any other is probed. */
static Result answer_blocker_then_all(DefenceSearch *search) {
    const ProofEntry *entry = search->entry;
    Result result = NO_RULE;
    if (entry->hard)
        result = answer(search, entry->blocker, level_for_one_of(search, entry->hard), false);
    return is_proof(result) ? answer_all(search) : result;
}

static Result search_defences(DefenceSearch *search) {
    Prover *prover = search->prover;
    const SolverNode *node = search->node;
    if (moves_are_placements(&node->position) &&
        is_proof(prove_win(prover, node, max_int(search->level - COUNTER_COST, 1))))
        return REFUTED;
    int most_probe = clamp_int(opener_level(&node->position) - 2, 1, MOST_PROBE);
    search->probe = clamp_int(search->level - PROBE_COST, 1, most_probe);
    search->defences = defences_list(node, prover->merges_twins);
    if (!search->defences.moves) return OPEN;
    prover_charge(prover, search->defences.count / MOVES_LISTED_PER_NODE);
    search->answers = malloc((size_t)search->defences.count * sizeof *search->answers);
    Result result = search->answers ? answer_blocker_then_all(search) : OPEN;
    free(search->answers);
    free(search->defences.moves);
    return result;
}

static void report_outcome(const DefenceSearch *search, Result result) {
    Prover *prover = search->prover;
    const Position *position = &search->node->position;
    if (!prover->on_outcome || !moves_are_placements(position) ||
        (result == OPEN && attempt_is_void(prover)))
        return;
    int cost = level_of(prover_nodes(prover) - prover->attempt->started);
    prover->on_outcome(
        &(AttemptResult){position, search->level, cost, result, search->seen, search->hard},
        prover->context);
}

Result prove_loss(Prover *prover, const SolverNode *node, int level) {
    if (position_lost(&node->position)) return NO_RULE;
    if (node->repeats) return REFUTED;
    ProofEntry entry = proof_table_find(prover->table, solver_node_key(node));
    Result result = proof_entry_result(&entry, TO_LOSE);
    if (result != OPEN || level < LEAST_LEVEL || level <= entry.failed[TO_LOSE]) return result;
    Attempt attempt;
    attempt_begin(prover, &attempt, &entry, TO_LOSE, level);
    DefenceSearch search = {
        .prover = prover, .node = node, .entry = &attempt.entry, .level = level};
    result = search_defences(&search);
    report_outcome(&search, result);
    return attempt_end(prover, &attempt, result);
}
