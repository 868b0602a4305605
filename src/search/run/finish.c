/* Turns the end of a run into a plan of real moves. */
#include "search/run/parts.h"
#include <assert.h>

enum { MOAT_TRIES = 24 };

static int draw_colour(uint8_t counts[COLOURS]) {
    for (int colour = BLACK; colour >= WHITE; colour--)
        if (counts[colour]) return counts[colour]--, colour;
    return -1;
}

/* The settlement colours the captured blanks that matter; the pool's leftovers do for the rest. */
static void colour_blanks(const Run *run, const RunNode *end, Settlement *settlement, Move *moves) {
    uint8_t leftovers[COLOURS];
    for (int colour = 0; colour < COLOURS; colour++)
        leftovers[colour] =
            (uint8_t)(run->material.pool[colour] - settlement->colours[ATTACKER][colour] -
                      settlement->colours[DEFENDER][colour]);
    for (int turn = 0; turn < end->turns; turn++) {
        if (moves[turn].colour != BLANK) continue;
        int player = end->where[turn] - WITH_ATTACKER;
        int colour = player >= 0 ? draw_colour(settlement->colours[player]) : -1;
        moves[turn].colour = (uint8_t)(colour >= 0 ? colour : max_int(draw_colour(leftovers), 0));
    }
}

static Plan write_plan(const Run *run, const RunNode *node, const RunNode *end,
                       Settlement *settlement) {
    Move moves[MAX_TURNS];
    Plan plan = {.length = end->turns, .keep = end->busy};
    moves[end->turns - 1] = move_place(end->kind, end->cell, NO_CELL);
    for (; node->turns; node = &run->space->nodes[node->parent]) {
        moves[node->turns - 1] = move_place(node->kind, node->cell, NO_CELL);
        plan.keep |= node->busy;
    }
    colour_blanks(run, end, settlement, moves);
    assert(!(end->marbles & ~end->rings));
    for (int turn = 0; turn < end->turns; turn++) {
        moves[turn].ring = end->removed[turn];
        plan.steps[turn] = step_of(moves[turn]);
    }
    return plan;
}

/* Where the run ends with one more placement, the node's own turn joins the past. */
static bool cut_off(Run *run, const RunNode *node, RunNode *end, Bits border) {
    if (!schedule_may_fit(end, border)) return false;
    if (end->turns == node->turns) return schedule_removals(run, end, border, MOAT_TRIES);
    Bits saved[MAX_TURNS + 1];
    memcpy(saved, run->needed_from, sizeof saved);
    for (int turn = 0; turn < node->turns; turn++) run->needed_from[turn] |= node->busy;
    bool done = schedule_removals(run, end, border, MOAT_TRIES);
    memcpy(run->needed_from, saved, sizeof saved);
    return done;
}

void finish_run(Run *run, const RunNode *node, const RunNode *last, Bits group) {
    Bits border = bits_near(group) & last->rings & ~group;
    if (border & last->marbles || bits_count(border) > last->unspent ||
        last->plies > run->goal.plies)
        return;
    /* The cached moat may be one ring larger than the smallest. */
    if (group &&
        bits_count(moat_of_group(&run->space->moats, last->rings, group)) > last->unspent + 1)
        return;
    RunNode end = *last;
    if (!cut_off(run, node, &end, border)) return;
    FOR_EACH_CELL (cell, group) node_capture(&end, cell, ATTACKER);
    Settlement settlement;
    if (!material_settle(&run->material, end.tally, &settlement)) return;
    assert(settlement.value > run->waiting.value);
    run->waiting = (Proposal){write_plan(run, node, &end, &settlement), settlement.value,
                              node->choice, node->parent};
}
