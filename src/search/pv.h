/* Recalls, or finds again, the moves behind a score. Nothing that it says is taken on trust. */
#ifndef SEARCH_PV_H
#define SEARCH_PV_H

#include "search/worker.h"

/* A move that should win within `plies`, at `ply` plies from the root. `plan` comes in as the run
 * that is under way, and goes out as what is left of it, or of another, after that move. */
bool pv_winning_move(Worker *worker, const Position *position, int ply, int plies, int depth,
                     Plan *plan, Move *move) PER_CPU(pv_winning_move);

/* The play that the search expects after a candidate, for a score that is no mate. */
void pv_expected_line(Worker *worker, const Candidate *candidate, Line *line)
    PER_CPU(pv_expected_line);

#endif
