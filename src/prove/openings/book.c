#include "prove/openings/book.h"

#include <stdlib.h>
#include <string.h>

#include "prove/openings/openings_text.h"
#include "prove/openings/table.h"
#include "rules/symmetry.h"

typedef struct {
    const Position *position;
    Symmetries symmetries; /* of the empty board, with the identity last */
} Query;

static Bits bits_image(Bits set, const uint8_t *image) {
    Bits mapped = 0;
    FOR_EACH_CELL (cell, set) mapped |= bit(image[cell]);
    return mapped;
}

static bool is_image(const Position *position, const Position *original, const uint8_t *image) {
    if (position->side != original->side ||
        memcmp(position->owned, original->owned, sizeof position->owned) != 0)
        return false;
    for (int colour = 0; colour < COLOURS; colour++)
        if (position->marbles[colour] != bits_image(original->marbles[colour], image)) return false;
    return position->rings == bits_image(original->rings, image);
}

static char *spell_image(const Position *position, Move move, const uint8_t *image) {
    char token[MOVE_SIZE];
    move = move.kind == MOVE_JUMP
               ? move_jump(image[move.from], image[move.to], bits_image(move.taken, image))
               : move_place(move.colour, image[move.to], image[move.ring]);
    move_write_token(position, BOARD_37, move, NULL, token);
    return formatted("%s", token);
}

/* The winner is the second player, and so makes every other move after the first. */
static char *find_in_game(const Query *query, const History *history) {
    for (int turn = 1; turn + 1 < history->count; turn += 2) {
        const Turn *at = &history->turns[turn];
        for (int i = 0; i < query->symmetries.count; i++)
            if (is_image(query->position, &at->position, query->symmetries.image[i]))
                return spell_image(query->position, at[1].move, query->symmetries.image[i]);
    }
    return NULL;
}

static char *find_in_row(const Query *query, Opening *row) {
    char *found = NULL;
    for (char *rest = row->lines, *line; rest && !found && (line = text_next_part(&rest, '|'));) {
        ZertzGame *game = opening_game(row);
        if (zertz_game_play(game, line)) found = find_in_game(query, &game->history);
        zertz_game_free(game);
    }
    return found;
}

static char *winning_move(Openings *openings, const Position *position, const Position *start) {
    Query query = {.position = position};
    symmetry_find(start, &query.symmetries);
    for (int cell = 0; cell <= NO_CELL; cell++)
        query.symmetries.image[query.symmetries.count][cell] = (uint8_t)cell;
    query.symmetries.count++;
    char *found = NULL;
    for (int i = 0; !found && i < openings->count; i++)
        if (openings->rows[i].variant == position->variant)
            found = find_in_row(&query, &openings->rows[i]);
    return found;
}

static char *first_moves(const Openings *openings, Variant variant, Verdict verdict) {
    char *moves = NULL;
    for (const Opening *row = openings->rows; row < openings->rows + openings->count; row++) {
        if (row->variant != variant || row->verdict != verdict) continue;
        char *longer = formatted("%s %s", moves ? moves : "", row->move);
        free(moves);
        moves = longer;
    }
    return moves;
}

char *proven_moves(const ZertzGame *game) {
    const Position *position = history_now(&game->history);
    Position start = position_start(BOARD_37, position->variant);
    bool at_start = position->key == start.key;
    if (game->board != BOARD_37 || position->optional_isolation || (!at_start && !position->side))
        return NULL;
    TextFile file = {.text = formatted("%s", OPENINGS_TEXT), .size = sizeof OPENINGS_TEXT - 1};
    Openings openings;
    Problem problem;
    char *moves = NULL;
    file.path = "the book";
    if (openings_read(&openings, &file, &problem)) {
        moves = at_start ? first_moves(&openings, position->variant, VERDICT_WIN)
                         : winning_move(&openings, position, &start);
        if (at_start && !moves) moves = first_moves(&openings, position->variant, VERDICT_UNKNOWN);
    }
    openings_free(&openings);
    textfile_free(&file);
    return moves;
}
