#include "prove/openings/book.h"

#include <stdlib.h>
#include <string.h>

#include "prove/openings/images.h"
#include "prove/openings/table.h"

typedef struct {
    const Position *position;
    Symmetries symmetries;
} Query;

static char *spell_image(const Position *position, Move move, const uint8_t *image) {
    char token[MOVE_SIZE];
    move_write_token(position, BOARD_37, move_image(move, image), NULL, token);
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

static char *winning_move(Openings *openings, const Position *position) {
    Query query = {.position = position};
    images_find(&query.symmetries);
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
    Openings openings = openings_built_in();
    char *moves = at_start ? first_moves(&openings, position->variant, VERDICT_WIN)
                           : winning_move(&openings, position);
    if (at_start && !moves) moves = first_moves(&openings, position->variant, VERDICT_UNKNOWN);
    openings_free(&openings);
    return moves;
}
