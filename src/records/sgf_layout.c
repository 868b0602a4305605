#include "records/sgf_layout.h"

#include "base/ascii.h"
#include "base/memory.h"

static const char MARBLES[] = "WGB";
static const char VACANT = 'o', NO_RING = '.';

SgfLayout layout_of(const ZertzGame *game, int first_seat) {
    SgfLayout layout;
    for (int column = 0; column < MAX_COLUMNS; column++)
        for (int row = 0; row < MAX_ROWS; row++)
            layout.cells[column][row] =
                zertz_game_cell(game, (char[]){(char)('a' + column), (char)('1' + row), '\0'});
    for (int rack = 0; rack <= RACK_POOL; rack++) {
        ZertzOwner owner = rack == RACK_POOL ? ZERTZ_POOL : (ZertzOwner)(rack ^ first_seat);
        for (ZertzColour colour = ZERTZ_WHITE; colour <= ZERTZ_BLACK; colour++)
            layout.racks[rack][colour] = zertz_game_marbles(game, owner, colour);
    }
    return layout;
}

SgfLayout layout_of_start(const ZertzGame *game, const char *board) {
    ZertzGame *start = allocated(zertz_game_new());
    zertz_game_set_rule(start, ZERTZ_RULE_VARIANT, zertz_game_rule(game, ZERTZ_RULE_VARIANT));
    zertz_game_set_rule(start, ZERTZ_RULE_BOARD, board);
    SgfLayout layout = layout_of(start, 0);
    zertz_game_free(start);
    return layout;
}

bool layout_equal(const SgfLayout *one, const SgfLayout *other) {
    return !memcmp(one->cells, other->cells, sizeof one->cells) &&
           !memcmp(one->racks, other->racks, sizeof one->racks);
}

int layout_marbles(const SgfLayout *layout) {
    int count = 0;
    for (int column = 0; column < MAX_COLUMNS; column++)
        for (int row = 0; row < MAX_ROWS; row++)
            count += ascii_is_among(layout->cells[column][row], MARBLES);
    for (int rack = 0; rack <= RACK_POOL; rack++)
        for (int colour = 0; colour < COLOURS_OF_MARBLE; colour++)
            count += layout->racks[rack][colour];
    return count;
}

/* NULL unless the cell holds one of `wanted`. */
static char *find_cell(SgfLayout *layout, SgfCell cell, const char *wanted, Problem *problem) {
    int column = cell.name[0] - 'a', row = cell.name[1] - '1';
    bool in_frame = column < MAX_COLUMNS && row >= 0 && !cell.name[2];
    if (in_frame && ascii_is_among(layout->cells[column][row], wanted))
        return &layout->cells[column][row];
    problem_set(problem, "in the set-up, %s is not %s", cell.name,
                *wanted == VACANT    ? "a vacant ring"
                : *wanted == NO_RING ? "the place of a missing ring"
                                     : "a marble");
    return NULL;
}

static bool change_cell(SgfLayout *layout, SgfCell cell, char from, char to, Problem *problem) {
    char *holds = find_cell(layout, cell, (char[]){from, '\0'}, problem);
    if (holds) *holds = to;
    return holds;
}

static bool take_from_rack(SgfLayout *layout, const SgfStep *step, Problem *problem) {
    return layout->racks[step->racks[0]][step->colour]-- > 0 ||
           problem_set(problem, "in the set-up, rack %d has no marble of colour %d", step->racks[0],
                       step->colour);
}

static bool move_from_board(SgfLayout *layout, const SgfStep *step, Problem *problem) {
    char *from = find_cell(layout, step->cells[0], MARBLES, problem);
    if (!from) return false;
    char marble = *from;
    *from = VACANT;
    if (step->verb == STEP_BOARD_TO_BOARD)
        return change_cell(layout, step->cells[1], VACANT, marble, problem);
    layout->racks[step->racks[0]][strchr(MARBLES, marble) - MARBLES]++;
    return true;
}

bool layout_apply(SgfLayout *layout, const SgfStep *step, Problem *problem) {
    switch (step->verb) {
    case STEP_REMOVE_RING: return change_cell(layout, step->cells[0], VACANT, NO_RING, problem);
    case STEP_RESTORE_RING: return change_cell(layout, step->cells[0], NO_RING, VACANT, problem);
    case STEP_BOARD_TO_BOARD:
    case STEP_BOARD_TO_RACK: return move_from_board(layout, step, problem);
    case STEP_RACK_TO_BOARD:
        return take_from_rack(layout, step, problem) &&
               change_cell(layout, step->cells[0], VACANT, MARBLES[step->colour], problem);
    case STEP_RACK_TO_RACK:
        if (!take_from_rack(layout, step, problem)) return false;
        layout->racks[step->racks[1]][step->colour]++;
        return true;
    default: return true;
    }
}

static size_t height_of(const SgfLayout *layout, int column) {
    return column < 0 ? 0 : strnlen(layout->cells[column], MAX_ROWS);
}

/* In ZIP's frame, each column after the tallest starts one cell higher. */
static char *write_rings(const SgfLayout *layout, char *out) {
    for (int column = 0, bottom = 0; column < MAX_COLUMNS && height_of(layout, column); column++) {
        if (column) *out++ = '/';
        int skipped = bottom += height_of(layout, column) < height_of(layout, column - 1);
        for (size_t row = 0; row < height_of(layout, column); row++) {
            char holds = layout->cells[column][row];
            if (holds != NO_RING && skipped) *out++ = (char)('0' + skipped);
            if (holds != NO_RING) *out++ = holds;
            skipped = holds == NO_RING ? skipped + 1 : 0;
        }
    }
    return out;
}

bool layout_install(const SgfLayout *layout, int seat_to_move, ZertzGame *game, Problem *problem) {
    char zip[2 * ZERTZ_POSITION_SIZE], *out = write_rings(layout, zip);
    const int *pool = layout->racks[RACK_POOL], *one = layout->racks[0], *two = layout->racks[1];
    snprintf(out, ZERTZ_POSITION_SIZE, " %d/%d/%d %d/%d/%d %d/%d/%d %d", pool[0], pool[1], pool[2],
             one[0], one[1], one[2], two[0], two[1], two[2], seat_to_move + 1);
    return zertz_game_set_position(game, zip) || problem_set(problem, "%s", zertz_game_error(game));
}
