#include "book/book.h"

#include "base/memory.h"
#include "book/table.h"
#include "rules/symmetry.h"

/* The move that the line plays in any image of `wanted`, turned to fit; or else none. */
static Move find_in_line(const Position *wanted, const Symmetries *symmetries, Position position,
                         const char *line) {
    for (Turn turn; opening_line_next(&line, &position, &turn); position = turn.position)
        for (int i = 0; i < symmetries->count; i++)
            if (symmetry_maps(symmetries->image[i], &position, wanted))
                return symmetry_move(symmetries->image[i], turn.move);
    return move_none();
}

static char *winning_move(Openings *openings, const Position *position) {
    Symmetries symmetries;
    symmetry_of_board(BOARD_37, &symmetries);
    Move move = move_none();
    for (Opening *row = openings->rows; row < openings->rows + openings->count; row++)
        for (char *rest = row->lines;
             !move.kind && row->variant == position->variant && rest && *rest;)
            move = find_in_line(position, &symmetries, opening_turn(row).position,
                                text_next_part(&rest, '|'));
    if (!move.kind) return NULL;
    char token[MOVE_SIZE];
    move_write_token(position, BOARD_37, move, NULL, token);
    return formatted("%s", token);
}

static char *first_moves(const Openings *openings, Variant variant, Verdict verdict) {
    char *moves = NULL;
    for (const Opening *row = openings->rows; row < openings->rows + openings->count; row++)
        if (row->variant == variant && row->verdict == verdict) append_text(&moves, " ", row->move);
    return moves;
}

/* After the first move, the book has only the second player's wins. */
char *book_moves(const Position *position, Board board) {
    bool at_start = position->key == position_start(BOARD_37, position->variant).key;
    if (board != BOARD_37 || position->optional_isolation || (!at_start && !position->side))
        return NULL;
    Openings openings = openings_built_in();
    char *moves = at_start ? first_moves(&openings, position->variant, VERDICT_WIN)
                           : winning_move(&openings, position);
    if (at_start && !moves) moves = first_moves(&openings, position->variant, VERDICT_UNKNOWN);
    openings_free(&openings);
    return moves;
}
