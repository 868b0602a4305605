#include "bench/suite/puzzles.h"

#include <stdlib.h>
#include <string.h>

#include "base/columns.h"
#include "base/memory.h"
#include "base/number.h"

enum { COLUMN_ID, COLUMN_BOARD, COLUMN_ZIP, COLUMN_GROUP, COLUMNS };
enum { SLASHES_IN_ZIP_COUNTS = 6 };

static bool may_hold_zip(const char *row) {
    int slashes = 0;
    for (; *row; row++) slashes += *row == '/';
    return slashes >= SLASHES_IN_ZIP_COUNTS;
}

static bool set_up(Puzzle *puzzle, char *const fields[], ZertzGame *game, Problem *problem) {
    if (!*fields[COLUMN_ZIP])
        return problem_set(problem, "a row needs an id, a board and a position, with tabs between");
    if (!zertz_game_set_rule(game, ZERTZ_RULE_BOARD, fields[COLUMN_BOARD]))
        return problem_set(problem, "column 2: %s", zertz_game_error(game));
    if (!zertz_game_set_position(game, fields[COLUMN_ZIP]))
        return problem_set(problem, "column 3: %s", zertz_game_error(game));
    if (zertz_game_result(game) != ZERTZ_ONGOING) return problem_set(problem, "that game is over");
    *puzzle = (Puzzle){.id = fields[COLUMN_ID], .group = fields[COLUMN_GROUP]};
    snprintf(puzzle->board, sizeof puzzle->board, "%s", zertz_game_rule(game, ZERTZ_RULE_BOARD));
    snprintf(puzzle->variant, sizeof puzzle->variant, "%s",
             zertz_game_rule(game, ZERTZ_RULE_VARIANT));
    zertz_game_position(game, puzzle->zip);
    return true;
}

static bool read_row(Puzzles *puzzles, char *row, const char *variant, Problem *problem) {
    bool has_zip = may_hold_zip(row);
    char separator = columns_separator(row), *fields[COLUMNS];
    for (int i = 0; i < COLUMNS; i++) fields[i] = columns_next(&row, separator);
    bool is_blank = !*fields[COLUMN_ID] && !*fields[COLUMN_BOARD] && !has_zip;
    double rings;
    bool has_rings = parse_real(fields[COLUMN_BOARD], 0, 1000, &rings);
    bool is_heading = !puzzles->count && !has_zip && !has_rings;
    if (*fields[COLUMN_ID] == '#' || is_blank || is_heading) return true;
    char board[16]; /* 37, where a table tool wrote 37.0 */
    if (has_rings) {
        snprintf(board, sizeof board, "%g", rings);
        fields[COLUMN_BOARD] = board;
    }

    puzzles->items =
        allocated(realloc(puzzles->items, (size_t)(puzzles->count + 1) * sizeof *puzzles->items));
    ZertzGame *game = allocated(zertz_game_new());
    if (variant) zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, variant);
    bool good = set_up(&puzzles->items[puzzles->count], fields, game, problem);
    zertz_game_free(game);
    puzzles->count += good;
    return good;
}

bool puzzles_read(Puzzles *puzzles, const char *path, const char *variant, Problem *problem) {
    *puzzles = (Puzzles){0};
    if (!textfile_read(&puzzles->file, path, problem)) return false;
    for (char *row; (row = textfile_next_line(&puzzles->file));)
        if (!read_row(puzzles, row, variant, problem))
            return textfile_blame(&puzzles->file, problem);
    return puzzles->count ||
           problem_set(problem, "%s has no positions: a row is an id, a board and a ZIP", path);
}

void puzzles_free(Puzzles *puzzles) {
    free(puzzles->items);
    textfile_free(&puzzles->file);
}
