#include "notation/move_write.h"

#include "notation/letters.h"
#include "rules/moves.h"

static char *add_cell(char *out, char before, Board board, int cell) {
    CellName name = letters_of_cell(board, cell);
    *out++ = before;
    *out++ = name.text[0];
    *out++ = name.text[1];
    return out;
}

static char marble_letter(const Position *position, int cell) {
    return COLOUR_LETTERS[position_colour_at(position, cell)];
}

static char jumped_letter(const Position *position, const Chain *chain, int hop) {
    return marble_letter(position, chain_jumped_cell(chain->cells[hop - 1], chain->cells[hop]));
}

static char *add_placement_or_pass(char *out, Board board, Move move, char separator) {
    if (move.kind == MOVE_PASS) {
        *out++ = '-';
        return out;
    }
    out = add_cell(out, COLOUR_LETTERS[move.colour], board, move.to);
    if (move.ring != NO_CELL) out = add_cell(out, separator, board, move.ring);
    if (move.unclaimed) *out++ = '~';
    return out;
}

void move_write_token(const Position *position, Board board, Move move, const Chain *chain,
                      char text[MOVE_SIZE]) {
    if (move.kind != MOVE_JUMP) {
        *add_placement_or_pass(text, board, move, ',') = '\0';
        return;
    }
    MoveWalk walk = {0};
    if (!chain) {
        moves_find(&walk, position, move);
        chain = &walk.jumps.chain;
    }
    char *out = add_cell(text, 'x', board, move.from);
    for (int hop = 1; hop <= chain->hops; hop++)
        out = add_cell(out, jumped_letter(position, chain, hop), board, chain->cells[hop]);
    *out = '\0';
}

static char *add_zen_jump(char *out, const Position *position, Board board, const Chain *chain) {
    out = add_cell(out, marble_letter(position, chain->cells[0]), board, chain->cells[0]);
    for (int hop = 1; hop <= chain->hops; hop++) out = add_cell(out, 'x', board, chain->cells[hop]);
    *out++ = '+';
    for (int hop = 1; hop <= chain->hops; hop++)
        *out++ = (char)ascii_lower(jumped_letter(position, chain, hop));
    return out;
}

void move_write_zen(const Position *position, Board board, Move move, const Chain *chain,
                    char text[MOVE_SIZE]) {
    if (move.kind == MOVE_JUMP) {
        *add_zen_jump(text, position, board, chain) = '\0';
        return;
    }
    int taken[COLOURS];
    move_count_taken(position, move, taken);
    char *out = add_placement_or_pass(text, board, move, '-');
    if (taken[WHITE] + taken[GREY] + taken[BLACK]) *out++ = '+';
    for (int colour = 0; colour < COLOURS; colour++)
        for (int i = 0; i < taken[colour]; i++) *out++ = (char)ascii_lower(COLOUR_LETTERS[colour]);
    *out = '\0';
}

void move_count_taken(const Position *position, Move move, int taken[COLOURS]) {
    Position next = position_after(position, move);
    for (int colour = 0; colour < COLOURS; colour++)
        taken[colour] =
            next.owned[position->side][colour] - position->owned[position->side][colour];
    if (move.kind == MOVE_PLACE && position_supplier(position) != POOL) taken[move.colour]++;
}
