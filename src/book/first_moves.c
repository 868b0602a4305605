#include "book/first_moves.h"

#include <stdlib.h>

#include "base/memory.h"
#include "book/book.h"
#include "book/table.h"
#include "rules/symmetry.h"

/* The identity comes last, so it speaks for a move that is its own mirror image. */
static bool is_repeated_later(Move move, const Symmetries *symmetries, int index) {
    Move image = symmetry_move(symmetries->image[index], move);
    while (++index < symmetries->count)
        if (move_equal(image, symmetry_move(symmetries->image[index], move))) return true;
    return false;
}

static void visit_family(const Opening *row, const Position *start, const Symmetries *symmetries,
                         const FirstMoveVisitor *visitor) {
    Move move = opening_turn(row).move;
    for (int i = 0; i < symmetries->count; i++) {
        if (is_repeated_later(move, symmetries, i)) continue;
        char token[MOVE_SIZE];
        move_write_token(start, BOARD_37, symmetry_move(symmetries->image[i], move), NULL, token);
        visitor->on_first_move(token, OPENING_RESULTS[row->verdict], i == symmetries->count - 1,
                               visitor->context);
    }
}

/* One of the row's lines, as it is played from `turned`, which is an image of the row's position.
 */
static void visit_line(const Opening *row, const char *text, Position turned, const uint8_t *image,
                       const FirstMoveVisitor *visitor) {
    char *line = NULL, token[MOVE_SIZE];
    Position position = opening_turn(row).position;
    for (Turn turn; opening_line_next(&text, &position, &turn); position = turn.position) {
        Move move = symmetry_move(image, turn.move);
        move_write_token(&turned, BOARD_37, move, NULL, token);
        append_text(&line, " ", token);
        position_play(&turned, move);
    }
    if (line) visitor->on_winning_line(line, visitor->context);
    free(line);
}

/* Returns true if the position is the one after the row's move. */
static bool visit_row(Opening *row, const Position *position, const Symmetries *symmetries,
                      const FirstMoveVisitor *visitor) {
    if (position->key == position_start(BOARD_37, row->variant).key)
        visit_family(row, position, symmetries, visitor);
    Position after = opening_turn(row).position;
    int found = symmetries->count - 1;
    while (found >= 0 && !symmetry_maps(symmetries->image[found], &after, position)) found--;
    for (char *rest = row->lines; found >= 0 && rest && *rest;)
        visit_line(row, text_next_part(&rest, '|'), *position, symmetries->image[found], visitor);
    return found >= 0;
}

const char *first_moves_describe(const Position *position, Board board,
                                 const FirstMoveVisitor *visitor) {
    Bits gone = board_rings(BOARD_37) & ~position->rings;
    if (board != BOARD_37 || position->optional_isolation || bits_count(gone) > 1) return NULL;
    Symmetries symmetries;
    symmetry_of_board(BOARD_37, &symmetries);
    Openings openings = openings_built_in();
    const char *result = NULL;
    for (Opening *row = openings.rows; !result && row < openings.rows + openings.count; row++)
        if (row->variant == position->variant && visit_row(row, position, &symmetries, visitor))
            result = OPENING_RESULTS[row->verdict];
    openings_free(&openings);
    return result;
}
