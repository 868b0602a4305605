/* The bookkeeping around each attempt at a proof. */
#include "search/prover/prover.h"

enum { NODES_BETWEEN_LOOKS = 4096 };
/* In levels. An opener may get a higher level than its parent, so without a node limit a promising
 * one could hold the thread for ever. */
enum { LEAST_LIMIT = 10, MOST_OVERRUN = 4 };

static bool is_called_off(const Prover *prover) {
    return prover->overtaken || prover->counter->stopped || prover->store->full ||
           (prover->attempt && prover_nodes(prover) >= prover->attempt->limit);
}

void attempt_begin(Prover *prover, Attempt *attempt, const ProofEntry *entry, Aim aim, int level) {
    const Attempt *parent = prover->attempt;
    int64_t now = prover_nodes(prover);
    int64_t limit = now + level_nodes(max_int(level, LEAST_LIMIT) + MOST_OVERRUN);
    if (parent && parent->limit < limit) limit = parent->limit;
    *attempt = (Attempt){*entry, aim, level, now, limit, parent};
    prover->attempt = attempt;
}

Result attempt_end(Prover *prover, Attempt *attempt, Result result) {
    ProofEntry *entry = &attempt->entry;
    prover->attempt = attempt->parent;
    bool cut_short = is_called_off(prover);
    if (prover->overtaken == attempt) {
        prover->overtaken = NULL;
        *entry = proof_table_find(prover->table, entry->key);
        return proof_entry_result(entry, attempt->aim);
    }
    if (result != OPEN || !cut_short) proof_entry_note(entry, attempt->aim, result, attempt->level);
    entry->cost = (uint8_t)max_int(entry->cost, level_of(prover_nodes(prover) - attempt->started));
    proof_table_add(prover->table, entry);
    return result;
}

bool attempt_is_void(Prover *prover) {
    if (prover->threads > 1 && prover_nodes(prover) >= prover->next_look) {
        prover->next_look = prover_nodes(prover) + NODES_BETWEEN_LOOKS;
        for (const Attempt *attempt = prover->attempt; attempt; attempt = attempt->parent) {
            ProofEntry entry = proof_table_find(prover->table, attempt->entry.key);
            if (proof_entry_result(&entry, attempt->aim) != OPEN) prover->overtaken = attempt;
        }
    }
    return is_called_off(prover);
}

void plans_add(Plans *plans, Plan plan) {
    plan_to_front(plans->plans, &plans->count, PLANS_KEPT, plan);
}
