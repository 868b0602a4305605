#include "records/sgf_turn.h"

#include <string.h>

static const SgfCell NO_CELL;

bool turn_is_empty(const SgfTurn *turn) {
    return !*turn->placed.name && !*turn->removed.name && !turn->path_length;
}

bool turn_is_made_by(const SgfStep *step) {
    if (step->verb == STEP_BOARD_TO_BOARD) return !cell_equal(step->cells[0], step->cells[1]);
    return step->verb == STEP_RACK_TO_BOARD || step->verb == STEP_REMOVE_RING;
}

static bool refuse(Problem *problem, const char *what, SgfCell cell, const char *rule) {
    return problem_set(problem, "%s %s: %s", what, cell.name, rule);
}

static bool place(SgfTurn *turn, const SgfStep *step, Problem *problem) {
    if (*turn->placed.name && !turn->may_redo)
        return refuse(problem, "a second marble, on", step->cells[0], "a turn places one");
    if (turn->may_redo) turn->path_length = 0;
    if (turn->may_redo && cell_equal(turn->removed, step->cells[0])) turn->removed = NO_CELL;
    turn->placed = step->cells[0];
    turn->rack = step->racks[0];
    turn->colour = step->colour;
    return true;
}

static bool remove_ring(SgfTurn *turn, SgfCell cell, Problem *problem) {
    if (*turn->removed.name && !turn->may_redo)
        return refuse(problem, "a second ring,", cell, "a turn removes one");
    turn->removed = cell;
    return true;
}

static bool restore_ring(SgfTurn *turn, SgfCell cell, Problem *problem) {
    if (!cell_equal(turn->removed, cell))
        return refuse(problem, "the ring put back on", cell, "it was not removed in this turn");
    turn->removed = NO_CELL;
    return true;
}

/* Takes back the hops after the marble was last on `from`; all of them if it never was. */
static void rewind_path(SgfTurn *turn, SgfCell from) {
    if (turn->was_reset && cell_equal(turn->path[0], from)) turn->path_length = 0;
    while (turn->path_length && !cell_equal(turn->path[turn->path_length - 1], from))
        turn->path_length--;
}

static bool hop(SgfTurn *turn, SgfCell from, SgfCell to, Problem *problem) {
    if (turn->may_redo) {
        rewind_path(turn, from);
        turn->placed = turn->removed = NO_CELL;
    }
    if (!turn->path_length) turn->path[turn->path_length++] = from;
    if (!cell_equal(turn->path[turn->path_length - 1], from))
        return refuse(problem, "the jump from", from, "the same marble must jump on");
    /* The marble between is gone, so going straight back can only take the hop back. */
    if (turn->path_length > 1 && cell_equal(turn->path[turn->path_length - 2], to)) {
        turn->path_length -= turn->path_length == 2 ? 2 : 1;
        return true;
    }
    if (turn->path_length == MAX_PATH)
        return refuse(problem, "the jump from", from, "there are more hops than marbles");
    turn->path[turn->path_length++] = to;
    return true;
}

static bool move_marble(SgfTurn *turn, SgfCell from, SgfCell to, Problem *problem) {
    if (cell_equal(from, to)) return true;
    if (!cell_equal(turn->placed, from)) return hop(turn, from, to, problem);
    turn->placed = to;
    return true;
}

bool turn_apply(SgfTurn *turn, const SgfStep *step, Problem *problem) {
    bool good = true;
    switch (step->verb) {
    case STEP_RACK_TO_BOARD: good = place(turn, step, problem); break;
    case STEP_REMOVE_RING: good = remove_ring(turn, step->cells[0], problem); break;
    case STEP_RESTORE_RING: return restore_ring(turn, step->cells[0], problem);
    case STEP_BOARD_TO_BOARD:
        good = move_marble(turn, step->cells[0], step->cells[1], problem);
        break;
    case STEP_BOARD_TO_RACK:
        if (cell_equal(turn->placed, step->cells[0])) turn->placed = NO_CELL;
        return true;
    case STEP_HESITATE:
    case STEP_RESET:
        turn->may_redo = turn->is_in_doubt = true;
        turn->was_reset = step->verb == STEP_RESET;
        return true;
    default: return true;
    }
    turn->was_reset = turn->is_in_doubt = false;
    return good;
}

static bool pool_is_empty(const ZertzGame *game) {
    for (ZertzColour colour = ZERTZ_WHITE; colour <= ZERTZ_BLACK; colour++)
        if (zertz_game_marbles(game, ZERTZ_POOL, colour)) return false;
    return true;
}

/* In ZEN's style, which need not name the marbles that are jumped. */
static void spell_jump(const SgfTurn *turn, const ZertzGame *game, char *move) {
    char marble = zertz_game_cell(game, turn->path[0].name);
    *move++ = (char)(marble == 'G' || marble == 'B' ? marble : 'W');
    for (int i = 0; i < turn->path_length; i++)
        move = stpcpy(stpcpy(move, i ? "x" : ""), turn->path[i].name);
}

bool turn_spell(const SgfTurn *turn, const ZertzGame *game, char move[ZERTZ_MOVE_SIZE],
                Problem *problem) {
    bool places = *turn->placed.name, removes = *turn->removed.name;
    if (turn->path_length && (places || removes))
        return refuse(problem, "the move from", turn->path[0],
                      "a turn is a jump or a placement, and not both");
    if (turn->path_length) {
        spell_jump(turn, game, move);
        return true;
    }
    if (!places)
        return refuse(problem, "the removal of", turn->removed, "a marble must be placed too");
    if (turn->rack != RACK_POOL && !pool_is_empty(game))
        return refuse(problem, "the marble on", turn->placed,
                      "a player's own may be placed only once the pool is empty");
    *move++ = "WGB"[turn->colour];
    move = stpcpy(stpcpy(stpcpy(move, turn->placed.name), removes ? "," : ""), turn->removed.name);
    stpcpy(move, turn->leaves_groups ? "~" : "");
    return true;
}
