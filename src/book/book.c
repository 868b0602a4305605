/* It reads the table's text in place, so it needs no memory and no setting up. */
#include "book/book.h"

#include <stdio.h>
#include <string.h>

#include "book/openings_text.h"
#include "notation/game_rules.h"
#include "notation/move_read.h"
#include "rules/mix.h"
#include "rules/symmetry.h"

enum { LINES_COLUMN = 6, LINE_SIZE = 1024 };

const char BOOK_TEXT[] = OPENINGS_TEXT;

typedef struct {
    const Position *position;
    Position start;
    Symmetries symmetries;
    BookAnswer *answer;
} BookQuery;

bool opening_line_next(const char **line, const Position *position, Turn *turn) {
    WrittenMove written;
    return move_scan(line, &written) &&
           move_read(&written, position, BOARD_37, turn, &(Problem){0});
}

static const char *column_of(const char *row, int column) {
    while (column--) row = strchr(row, '\t') + 1;
    return row;
}

/* Copies the text up to the end of its cell, or of its line of moves. */
static const char *copy_cell(const char *text, char out[LINE_SIZE]) {
    int length = (int)strcspn(text, "\t|\n");
    snprintf(out, LINE_SIZE, "%.*s", length, text);
    return text + length;
}

static bool cell_is(const char *row, int column, const char *text) {
    char cell[LINE_SIZE];
    copy_cell(column_of(row, column), cell);
    return !strcmp(cell, text);
}

static Turn first_turn(const BookQuery *query, const char *row) {
    char cell[LINE_SIZE];
    Turn turn = {0};
    copy_cell(column_of(row, 1), cell);
    opening_line_next(&(const char *){cell}, &query->start, &turn);
    return turn;
}

/* The next row of the position's variant with that result, or NULL. */
static const char *next_row(const BookQuery *query, const char *row, const char *result) {
    const char *variant = game_rule_name(RULE_VARIANT, query->position->variant);
    while (*(row = strchr(row, '\n') + 1))
        if (cell_is(row, 0, variant) && cell_is(row, 2, result)) return row;
    return NULL;
}

/* Rings never come back, so a line is left as soon as it has taken one that the position has. */
static bool may_lead_there(const BookQuery *query, const Position *position) {
    for (int i = 0; i < query->symmetries.count; i++) {
        Bits gone =
            symmetry_cells(query->symmetries.image[i], query->start.rings & ~position->rings);
        if (!(gone & query->position->rings)) return true;
    }
    return false;
}

static void follow_line(const BookQuery *query, Position position, const char *line) {
    BookAnswer *answer = query->answer;
    for (Turn turn; may_lead_there(query, &position); position = turn.position) {
        bool goes_on = opening_line_next(&line, &position, &turn);
        for (int i = 0; i < query->symmetries.count; i++) {
            if (!symmetry_maps(query->symmetries.image[i], &position, query->position)) continue;
            answer->verdict = position.side ? VERDICT_WIN : VERDICT_LOSS;
            answer->count = position.side && goes_on;
            if (answer->count)
                answer->moves[0] = symmetry_move(query->symmetries.image[i], turn.move);
            return;
        }
        if (!goes_on) return;
    }
}

static void search_lines(const BookQuery *query) {
    for (const char *row = BOOK_TEXT;
         !query->answer->verdict && (row = next_row(query, row, "loss"));) {
        Position after = first_turn(query, row).position;
        const char *lines = column_of(row, LINES_COLUMN);
        do {
            char line[LINE_SIZE];
            lines = copy_cell(lines, line);
            follow_line(query, after, line);
        } while (!query->answer->verdict && *lines++ == '|');
    }
}

static void list_first_moves(const BookQuery *query, const char *result, const uint8_t *image) {
    BookAnswer *answer = query->answer;
    for (const char *row = BOOK_TEXT; (row = next_row(query, row, result));)
        answer->moves[answer->count++] = symmetry_move(image, first_turn(query, row).move);
}

void book_probe(const Position *position, Board board, uint64_t seed, BookAnswer *answer) {
    answer->verdict = VERDICT_UNKNOWN;
    answer->count = 0;
    if (board != BOARD_37 || position->optional_isolation) return;
    BookQuery query = {position, position_start(BOARD_37, position->variant), .answer = answer};
    symmetry_of_board(BOARD_37, &query.symmetries);
    if (position->key != query.start.key) {
        search_lines(&query);
        return;
    }
    /* The identity comes last, and is for the seed 0. */
    const uint8_t *image = query.symmetries.image[MAX_SYMMETRIES - 1 - mix(seed) % MAX_SYMMETRIES];
    list_first_moves(&query, "win", image);
    if (answer->count)
        answer->verdict = VERDICT_WIN;
    else
        list_first_moves(&query, "open", image);
}
