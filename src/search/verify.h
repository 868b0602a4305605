/* Checks a mate before it is reported, with the plain rules alone: the search only suggests the
 * winner's moves. Every move of the loser is played, and the game's history counts. */
#ifndef SEARCH_VERIFY_H
#define SEARCH_VERIFY_H

#include "search/worker.h"

/* Proves the mate that a candidate's score claims, and gives the longest line. With `every_move`, a
 * loss is proven for all first moves, and the line starts with the candidate only if no other holds
 * out longer. Returns the plies, or 0 if there is no proof, or no time for one. `depth` limits the
 * search for moves that have been forgotten. */
int verify_mate(Worker *worker, const Candidate *candidate, bool every_move, int depth, Line *line)
    PER_CPU(verify_mate);

#endif
