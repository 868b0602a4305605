#include "notation/move_read.h"

#include "notation/letters.h"
#include "notation/move_write.h"
#include "rules/moves.h"

typedef struct {
    const WrittenMove *written;
    const Position *position;
    Board board;
    bool may_overlook;
    int cells[MAX_HOPS + 1];
    Problem *problem;
} MoveReading;

/* Refuses with a reason of the form "<cell> <rule>". */
static bool refuse_cell(const MoveReading *reading, int cell, const char *rule) {
    return problem_set(reading->problem, "%s %s", letters_of_cell(reading->board, cell).text, rule);
}

static bool find_cells(MoveReading *reading) {
    for (int i = 0; i < reading->written->cell_count; i++) {
        WrittenCell name = reading->written->cells[i];
        int cell = reading->cells[i] = board_cell(reading->board, name.column, name.number);
        if (cell == NO_CELL)
            return problem_set(reading->problem, "the %d-ring board has no cell %c%d",
                               bits_count(board_rings(reading->board)), 'a' + name.column,
                               name.number);
        if (!bits_has(reading->position->rings, cell))
            return refuse_cell(reading, cell, "has no ring any more");
    }
    return true;
}

static bool check_no_jump_due(const MoveReading *reading) {
    ChainWalk walk;
    Move jump;
    chain_begin_at(&walk, reading->position);
    if (!chain_next(&walk, &jump)) return true;
    char token[MOVE_SIZE];
    move_write_token(reading->position, reading->board, jump, &walk.chain, token);
    return problem_set(reading->problem, "jumping is compulsory, and %s is possible", token);
}

static bool check_supply(const MoveReading *reading, int colour) {
    if (moves_colours(reading->position) >> colour & 1) return true;
    if (position_supplier(reading->position) == POOL)
        return problem_set(reading->problem, "the pool has no %s marble", COLOUR_NAMES[colour]);
    return problem_set(reading->problem,
                       "the pool is empty, and the player has no captured %s marble",
                       COLOUR_NAMES[colour]);
}

static bool check_removal(const MoveReading *reading, int cell, int ring) {
    Bits removals = moves_removals(position_free_rings(reading->position), cell);
    if (bits_has(removals, ring)) return true;
    if (ring == NO_CELL)
        return problem_set(reading->problem, "a free ring must be removed, such as %s",
                           letters_of_cell(reading->board, bits_first(removals)).text);
    if (ring == cell || bits_has(position_occupied(reading->position), ring))
        return refuse_cell(reading, ring, "holds a marble, and only a vacant ring can be removed");
    return refuse_cell(reading, ring, "is not free: two adjacent neighbours must be missing");
}

static bool check_leaving(const MoveReading *reading, Move move) {
    if (!move.unclaimed || moves_may_leave(reading->position, move.to, move.ring)) return true;
    if (!reading->position->optional_isolation)
        return problem_set(reading->problem, "isolation is automatic, so ~ cannot leave a group");
    if (!position_isolated_by(reading->position, move.to, move.ring))
        return problem_set(reading->problem, "there is no full group for ~ to leave");
    return problem_set(reading->problem, "taking the last vacant ring always claims everything");
}

static bool check_isolated_cells(const MoveReading *reading, Move move) {
    Bits isolated = position_isolated_by(reading->position, move.to, move.ring);
    for (int i = 0; i < reading->written->isolated_count; i++) {
        WrittenCell name = reading->written->isolated[i];
        if (!bits_has(isolated, board_cell(reading->board, name.column, name.number)))
            return problem_set(reading->problem, "it isolates no marble on %c%d", 'a' + name.column,
                               name.number);
    }
    return true;
}

static bool read_placement(const MoveReading *reading, Move *move) {
    const WrittenMove *written = reading->written;
    int cell = reading->cells[0], ring = written->cell_count > 1 ? reading->cells[1] : NO_CELL;
    *move = move_place(written->colour, cell, ring);
    move->unclaimed = written->unclaimed;
    if (!reading->may_overlook && !check_no_jump_due(reading)) return false;
    if (bits_has(position_occupied(reading->position), cell))
        return refuse_cell(reading, cell, "is taken: a marble goes on a vacant ring");
    return check_supply(reading, written->colour) && check_removal(reading, cell, ring) &&
           check_leaving(reading, *move) && check_isolated_cells(reading, *move);
}

static bool check_marble(const MoveReading *reading, Bits marbles, int cell, int stated_colour) {
    if (!bits_has(marbles, cell)) return refuse_cell(reading, cell, "has no marble for a jump");
    int colour = position_colour_at(reading->position, cell);
    if (stated_colour == UNSTATED || stated_colour == colour) return true;
    return problem_set(reading->problem, "the marble on %s is %s, not %s",
                       letters_of_cell(reading->board, cell).text, COLOUR_NAMES[colour],
                       COLOUR_NAMES[stated_colour]);
}

static bool read_jump(const MoveReading *reading, Move *move, Chain *chain) {
    const WrittenMove *written = reading->written;
    Bits others = position_occupied(reading->position), taken = 0;
    int at = reading->cells[0];
    if (!check_marble(reading, others, at, written->colour)) return false;
    others &= ~bit(at);
    chain->cells[0] = (uint8_t)at;
    for (int hop = 1; hop < written->cell_count; hop++) {
        int to = reading->cells[hop], over = chain_jumped_cell(at, to);
        if (over == NO_CELL)
            return refuse_cell(reading, to, "is not two cells away in a straight line");
        if (!check_marble(reading, others, over, written->jumped[hop])) return false;
        if (bits_has(others, to))
            return refuse_cell(reading, to, "is taken: a jump lands on a vacant ring");
        others &= ~bit(over), taken |= bit(over);
        chain->cells[++chain->hops] = (uint8_t)(at = to);
    }
    if (chain_directions(at, others, reading->position->rings))
        return refuse_cell(reading, at, "is not the end: the marble must jump on while it can");
    *move = move_jump(chain->cells[0], at, taken);
    return true;
}

static bool read_pass(const MoveReading *reading, Move *move) {
    *move = move_pass();
    if (!check_no_jump_due(reading)) return false;
    return moves_legal(reading->position, *move) ||
           problem_set(reading->problem,
                       "only a player with no jump and no marble to place may pass");
}

static bool check_taken(const MoveReading *reading, Move move) {
    int taken[COLOURS];
    move_count_taken(reading->position, move, taken);
    if (!reading->written->lists_taken || !memcmp(taken, reading->written->taken, sizeof taken))
        return true;
    return problem_set(reading->problem,
                       "it takes %d white, %d grey and %d black, not those listed", taken[WHITE],
                       taken[GREY], taken[BLACK]);
}

static bool read_move(MoveReading *reading, Turn *turn) {
    switch (reading->written->kind) {
    case MOVE_PLACE: return find_cells(reading) && read_placement(reading, &turn->move);
    case MOVE_JUMP: return find_cells(reading) && read_jump(reading, &turn->move, &turn->chain);
    case MOVE_PASS: return read_pass(reading, &turn->move);
    default:
        return problem_set(reading->problem,
                           "not a move: write a placement as Wd4,a1 and a jump as xd1Gd3");
    }
}

static bool read_turn(MoveReading *reading, Turn *turn) {
    *turn = (Turn){0};
    if (!read_move(reading, turn) || !check_taken(reading, turn->move)) return false;
    turn->position = position_after(reading->position, turn->move);
    return true;
}

bool move_read(const WrittenMove *written, const Position *position, Board board, Turn *turn,
               Problem *problem) {
    MoveReading reading = {
        .written = written, .position = position, .board = board, .problem = problem};
    return read_turn(&reading, turn);
}

bool move_read_overlooking(const WrittenMove *written, const Position *position, Board board,
                           Turn *turn, Problem *problem) {
    MoveReading reading = {
        .written = written, .position = position, .board = board, .problem = problem};
    reading.may_overlook = true;
    return read_turn(&reading, turn);
}

bool move_read_in_game(const WrittenMove *written, const History *history, Board board, Turn *turn,
                       Problem *problem) {
    if (history_is_closed(history))
        problem_set(problem, "the game is over");
    else if (move_read(written, history_now(history), board, turn, problem))
        return true;
    return problem_blame(problem, "illegal move", written->start,
                         (size_t)(written->end - written->start));
}
