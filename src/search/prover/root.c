/* A position that is asked about from outside, again and again. */
#include "search/prover/prover.h"

Result prove_further(Prover *prover, const SolverNode *node, Aim aim, int least_level) {
    ProofEntry entry = proof_table_find(prover->table, solver_node_key(node));
    Result result = proof_entry_result(&entry, aim);
    if (result != OPEN) return result;
    if (entry.failed[aim] >= MOST_LEVEL) return REFUTED;
    int level = max_int(entry.failed[aim] + 1, least_level);
    result = (aim == TO_WIN ? prove_win : prove_loss)(prover, node, level);
    if (result == OPEN && attempt_is_void(prover)) return OPEN;
    entry = proof_table_find(prover->table, entry.key);
    proof_entry_note(&entry, aim, result, level);
    proof_table_add(prover->table, &entry);
    return result;
}
