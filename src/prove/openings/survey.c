#include "prove/openings/survey.h"

#include <stdlib.h>

#include "prove/openings/images.h"
#include "prove/openings/table.h"

/* The identity comes last, so it speaks for a move that is its own mirror image. */
static bool is_repeated_later(Move move, const Symmetries *symmetries, int index) {
    Move image = move_image(move, symmetries->image[index]);
    while (++index < symmetries->count)
        if (move_equal(image, move_image(move, symmetries->image[index]))) return true;
    return false;
}

static void tell_family(const Opening *row, const History *history, const Symmetries *symmetries,
                        const Surveyor *surveyor) {
    Move move = history->turns[1].move;
    for (int i = 0; i < symmetries->count; i++) {
        if (is_repeated_later(move, symmetries, i)) continue;
        char token[MOVE_SIZE];
        move_write_token(&history->turns[0].position, BOARD_37,
                         move_image(move, symmetries->image[i]), NULL, token);
        surveyor->on_first_move(token, OPENING_RESULTS[row->verdict], i == symmetries->count - 1,
                                surveyor->context);
    }
}

/* The moves after the first, as they are played from `position`. */
static char *spell_line(const History *history, Position position, const uint8_t *image) {
    char *line = NULL;
    for (int turn = 2; turn < history->count; turn++) {
        Move move = move_image(history->turns[turn].move, image);
        char token[MOVE_SIZE];
        move_write_token(&position, BOARD_37, move, NULL, token);
        char *longer = line ? formatted("%s %s", line, token) : formatted("%s", token);
        free(line);
        line = longer;
        position = position_after(&position, move);
    }
    return line;
}

static void tell_lines(Opening *row, const Position *position, const uint8_t *image,
                       const Surveyor *surveyor) {
    for (char *rest = row->lines; rest && *rest;) {
        ZertzGame *game = opening_game(row);
        char *line = zertz_game_play(game, text_next_part(&rest, '|'))
                         ? spell_line(&game->history, *position, image)
                         : NULL;
        if (line) surveyor->on_winning_line(line, surveyor->context);
        free(line);
        zertz_game_free(game);
    }
}

/* Returns true if the position is the one after the row's move. */
static bool survey_row(Opening *row, const Position *position, const Symmetries *symmetries,
                       const Surveyor *surveyor) {
    ZertzGame *game = opening_game(row);
    const History *history = &game->history;
    if (position->key == history->turns[0].position.key)
        tell_family(row, history, symmetries, surveyor);
    int found = symmetries->count - 1;
    while (found >= 0 && !is_image(position, history_now(history), symmetries->image[found]))
        found--;
    if (found >= 0) tell_lines(row, position, symmetries->image[found], surveyor);
    zertz_game_free(game);
    return found >= 0;
}

const char *openings_survey(const ZertzGame *game, const Surveyor *surveyor) {
    const Position *position = history_now(&game->history);
    Bits gone = position_start(BOARD_37, position->variant).rings & ~position->rings;
    if (game->board != BOARD_37 || position->optional_isolation || bits_count(gone) > 1)
        return NULL;
    Symmetries symmetries;
    images_find(&symmetries);
    Openings openings = openings_built_in();
    const char *result = NULL;
    for (Opening *row = openings.rows; !result && row < openings.rows + openings.count; row++)
        if (row->variant == position->variant && survey_row(row, position, &symmetries, surveyor))
            result = OPENING_RESULTS[row->verdict];
    openings_free(&openings);
    return result;
}
