/* The bookkeeping around each attempt at a proof. */
#include "prove/solver/prover.h"

enum { NODES_BETWEEN_LOOKS = 4096 };

void attempt_begin(Prover *prover, Attempt *attempt, const Fact *fact, Aim aim) {
    *attempt = (Attempt){*fact, aim, prover_nodes(prover), prover->attempt};
    prover->attempt = attempt;
}

Result attempt_end(Prover *prover, Attempt *attempt, Result result, int level) {
    Fact *fact = &attempt->fact;
    bool cut_short = prover->overtaken || prover->meter.stopped || prover->store->full;
    prover->attempt = attempt->parent;
    if (prover->overtaken == attempt) {
        prover->overtaken = NULL;
        *fact = facts_find(prover->facts, fact->key);
        return fact_result(fact, attempt->aim);
    }
    if (result != OPEN || !cut_short) fact_note(fact, attempt->aim, result, level);
    fact->cost = (uint8_t)max_int(fact->cost, level_of(prover_nodes(prover) - attempt->started));
    facts_add(prover->facts, fact);
    return result;
}

bool attempt_is_void(Prover *prover) {
    if (prover->threads > 1 && prover_nodes(prover) >= prover->next_look) {
        prover->next_look = prover_nodes(prover) + NODES_BETWEEN_LOOKS;
        for (const Attempt *attempt = prover->attempt; attempt; attempt = attempt->parent) {
            Fact fact = facts_find(prover->facts, attempt->fact.key);
            if (fact_result(&fact, attempt->aim) != OPEN) prover->overtaken = attempt;
        }
    }
    return prover->overtaken || prover->meter.stopped || prover->store->full;
}

void plans_add(Plans *plans, Plan plan) {
    int at = 0;
    while (at < plans->count && !plan_equal(&plans->plans[at], &plan)) at++;
    if (at == plans->count && at < PLANS_KEPT) plans->count++;
    memmove(plans->plans + 1, plans->plans, (size_t)min_int(at, PLANS_KEPT - 1) * sizeof plan);
    plans->plans[0] = plan;
}
