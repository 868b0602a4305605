#include "book/table.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "book/book.h"
#include "notation/game_rules.h"
#include "rules/symmetry.h"

enum { VARIANT, MOVE, RESULT, NODES, UNREFUTED, ESTIMATE, FIELDS };

static Opening *add_row(Openings *openings) {
    size_t count = (size_t)++openings->count;
    openings->rows = allocated(realloc(openings->rows, count * sizeof(Opening)));
    openings->rows[count - 1] = (Opening){.unrefuted = UNSAMPLED, .estimate = UNSAMPLED};
    return &openings->rows[count - 1];
}

static int name_order(int cell) { return CELL_COLUMN[cell] * FRAME_SIDE + CELL_ROW[cell]; }

/* Of the moves that are alike, the one whose ring, and then whose cell, has the first name. */
static bool is_first_named(const Symmetries *symmetries, int cell, int ring) {
    for (int i = 0; i < symmetries->count; i++) {
        const uint8_t *image = symmetries->image[i];
        if (name_order(image[ring]) < name_order(ring) ||
            (image[ring] == ring && name_order(image[cell]) < name_order(cell)))
            return false;
    }
    return true;
}

static int by_name(const void *a, const void *b) {
    const Opening *first = a, *second = b;
    int order = (int)first->variant - (int)second->variant;
    if (!order) order = strcmp(strchr(first->move, ','), strchr(second->move, ','));
    if (!order) order = strcmp(first->move + 1, second->move + 1);
    return order ? order : second->move[0] - first->move[0];
}

static void add_placements(Openings *openings, const Position *start, int cell, int ring) {
    for (int colour = 0; colour < COLOURS; colour++) {
        Opening *row = add_row(openings);
        row->variant = start->variant;
        move_write_token(start, BOARD_37, move_place(colour, cell, ring), NULL, row->move);
    }
}

Openings openings_new(void) {
    Openings openings = {0};
    for (int variant = STANDARD; variant <= BLITZ; variant++) {
        Position start = position_start(BOARD_37, (Variant)variant);
        Symmetries symmetries;
        symmetry_find(&start, &symmetries);
        FOR_EACH_CELL (ring, position_free_rings(&start))
            FOR_EACH_CELL (cell, start.rings & ~bit(ring))
                if (is_first_named(&symmetries, cell, ring))
                    add_placements(&openings, &start, cell, ring);
    }
    if (openings.rows) qsort(openings.rows, (size_t)openings.count, sizeof(Opening), by_name);
    return openings;
}

Turn opening_turn(const Opening *opening) {
    Position start = position_start(BOARD_37, opening->variant);
    Turn turn = {0};
    opening_line_next(&(const char *){opening->move}, &start, &turn);
    return turn;
}

static int find_name(const char *const *names, int count, const char *name) {
    while (count-- && strcmp(names[count], name) != 0) {
    }
    return count;
}

static bool read_move(Opening *row, const char *text) {
    Position start = position_start(BOARD_37, row->variant);
    Turn turn;
    if (!opening_line_next(&text, &start, &turn) || *text) return false;
    move_write_token(&start, BOARD_37, turn.move, NULL, row->move);
    return true;
}

static bool read_field(Opening *row, int field, const char *text) {
    int found;
    switch (field) {
    case VARIANT:
        if (!game_rule_read(RULE_VARIANT, text, &found, &(Problem){0})) return false;
        row->variant = (Variant)found;
        return true;
    case MOVE: return read_move(row, text);
    case RESULT:
        found = find_name(OPENING_RESULTS, VERDICTS, text);
        row->verdict = (Verdict)max_int(found, 0);
        return found >= 0;
    case NODES: return parse_integer(text, 0, INT64_MAX / 2, &row->nodes);
    case UNREFUTED: return !strcmp(text, "-") || parse_integer(text, 0, 100, &row->unrefuted);
    default: return !strcmp(text, "-") || parse_real(text, 0, DBL_MAX, &row->estimate);
    }
}

static bool read_row(Opening *row, char *line, Problem *problem) {
    for (int field = 0; field < FIELDS; field++) {
        const char *text = *line ? text_next_word(&line) : "";
        if (!read_field(row, field, text))
            return problem_set(problem, "column %d cannot be '%s'", field + 1,
                               text_excerpt(text).text);
    }
    if (!*line) return problem_set(problem, "the last column is missing");
    if (strcmp(line, "-") != 0) row->lines = allocated(strdup(line));
    return true;
}

bool openings_read(Openings *openings, TextFile *file, Problem *problem) {
    *openings = (Openings){0};
    char *line = textfile_next_line(file);
    if (!line || strcmp(line, OPENINGS_HEADING) != 0)
        return problem_set(problem, "%s does not start with '%s'", file->path, OPENINGS_HEADING);
    while ((line = textfile_next_line(file))) {
        int tabs = 0;
        for (const char *at = line; *at; at++) tabs += *at == '\t';
        text_tidy(line);
        if (!*line || *line == '#' || !strncmp(line, "variant ", strlen("variant "))) continue;
        bool good = tabs <= FIELDS ? read_row(add_row(openings), line, problem)
                                   : problem_set(problem, "there are too many columns");
        if (!good) return textfile_blame(file, problem);
    }
    return true;
}

Openings openings_built_in(void) {
    TextFile file = {
        .path = "the book", .text = formatted("%s", BOOK_TEXT), .size = strlen(BOOK_TEXT)};
    Openings openings;
    if (!openings_read(&openings, &file, &(Problem){0})) {
        openings_free(&openings);
        openings = (Openings){0};
    }
    textfile_free(&file);
    return openings;
}

void openings_free(Openings *openings) {
    for (int i = 0; i < openings->count; i++) free(openings->rows[i].lines);
    free(openings->rows);
}
