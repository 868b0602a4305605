/* The search's use of the prover, which finds the wins that go on after a calm move. */
#ifndef SEARCH_PROVING_H
#define SEARCH_PROVING_H

#include "search/edge.h"

/* The prover is not told the game so far, so it is asked only where no earlier position can come
 * again. */
bool proving_applies(const Search *search, const Position *position) PER_CPU(proving_applies);

typedef struct {
    const Position *position;
    int ply;
    Aim aim;
    int64_t nodes; /* about so many */
} ProofQuery;

/* For a node of the tree: the prospect of proving that the player to move loses, or NO_SCORE. */
int proving_prospect(Worker *worker, const Place *place) PER_CPU(proving_prospect);
/* What to ask about the node now. It has no nodes if nothing is due. */
ProofQuery proving_due(const Search *search, const Place *place, const TreeNode *node)
    PER_CPU(proving_due);

/* Goes on with the proof. The score is a mate for the player to move, or else 0. */
Candidate proving_try(Worker *worker, ProofQuery query) PER_CPU(proving_try);

/* The rule of a known proof that ends the game within `plies`, or NO_RULE. Hold the proofs. */
RuleId proving_recall(const Search *search, const Position *position, Aim aim, int plies)
    PER_CPU(proving_recall);

#endif
