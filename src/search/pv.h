/* Recalls, or finds again, the moves behind a score. Nothing that it says is taken on trust. */
#ifndef SEARCH_PV_H
#define SEARCH_PV_H

#include "search/worker.h"

/* A move that should win within `plies`, at `ply` plies from the root. `plan` comes in as the run
 * that is under way, and goes out as what is left of it, or of another, after that move. */
bool pv_winning_move(Worker *worker, const Position *position, int ply, int plies, int depth,
                     Plan *plan, Move *move) PER_CPU(pv_winning_move);

/* Adds the play that the search expects to a line, in which `owner` has `plan` left to play. */
void pv_extend(Worker *worker, Line *line, int owner, Plan plan) PER_CPU(pv_extend);

#endif
