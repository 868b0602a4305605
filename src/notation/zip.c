#include "notation/zip.h"

#include <stdio.h>

#include "notation/letters.h"

enum { FIELDS = 5, FAR_OUTSIDE = 1000 };

/* The rings as written, before they are fitted to a board. */
typedef struct {
    struct {
        int column, row, colour;
    } rings[CELLS];
    int count;
} ZipLayout;

typedef struct {
    const char *start, *end;
} Field;

/* Saturates, so that no number overflows. */
static int read_number(const char **text) {
    int number = 0;
    for (; ascii_is_digit(**text); ++*text)
        if (number < FAR_OUTSIDE) number = 10 * number + (**text - '0');
    return number;
}

static bool read_layout(Field field, ZipLayout *layout, Problem *problem) {
    int column = 0, row = 0;
    layout->count = 0;
    for (const char *at = field.start; at < field.end;) {
        if (column >= FAR_OUTSIDE || row >= FAR_OUTSIDE)
            return problem_set(problem, "the rings do not fit the 61-ring board");
        if (ascii_is_digit(*at)) {
            row += read_number(&at);
        } else if (*at == '/') {
            column++, row = 0, at++;
        } else if (ascii_lower(*at) != 'o' && letter_colour(*at) < 0) {
            problem_set(problem, "a board is made of o, W, G, B, numbers and /");
            return problem_blame(problem, "character", at, 1);
        } else if (layout->count == CELLS) {
            return problem_set(problem, "more than 61 rings, which is the largest board");
        } else {
            layout->rings[layout->count].column = column;
            layout->rings[layout->count].row = row++;
            layout->rings[layout->count++].colour = letter_colour(*at++);
        }
    }
    return true;
}

static bool lay_out(const ZipLayout *layout, Bits board, int columns, int rows,
                    Position *position) {
    Position laid = *position;
    for (int i = 0; i < layout->count; i++) {
        int cell = frame_cell(layout->rings[i].column + columns, layout->rings[i].row + rows);
        if (!bits_has(board, cell)) return false;
        laid.rings |= bit(cell);
        if (layout->rings[i].colour >= 0) laid.marbles[layout->rings[i].colour] |= bit(cell);
    }
    *position = laid;
    return true;
}

/* As it stands if that fits; else as far left, and then as low, as fits. */
static bool fit(const ZipLayout *layout, Board board, Position *position) {
    Bits rings = board_rings(board);
    if (lay_out(layout, rings, 0, 0, position)) return true;
    for (int column = 0; column < FRAME_SIDE; column++)
        for (int row = 0; row < FRAME_SIDE; row++)
            if (lay_out(layout, rings, column - layout->rings[0].column, row - layout->rings[0].row,
                        position))
                return true;
    return false;
}

static bool read_board(Field field, Board *board, Position *position, Problem *problem) {
    ZipLayout layout;
    if (!read_layout(field, &layout, problem)) return false;
    for (; *board < BOARDS; ++*board)
        if (fit(&layout, *board, position)) return true;
    return problem_set(problem, "the rings do not fit the 61-ring board");
}

static bool read_counts(Field field, const char *what, uint8_t counts[COLOURS], Problem *problem) {
    const char *at = field.start;
    for (int colour = 0; colour < COLOURS; colour++, at++) {
        const char *digits = at;
        int count = read_number(&at);
        if (at == digits || (colour == BLACK ? at != field.end : *at != '/'))
            problem_set(problem, "expected white/grey/black, such as 6/8/10");
        else if (count > UINT8_MAX)
            problem_set(problem, "more %s marbles than the game has", COLOUR_NAMES[colour]);
        else {
            counts[colour] = (uint8_t)count;
            continue;
        }
        return problem_blame(problem, what, field.start, (size_t)(field.end - field.start));
    }
    return true;
}

static bool read_side(Field field, Position *position, Problem *problem) {
    position->side = *field.start == '2';
    if (field.end == field.start + 1 && (*field.start == '1' || *field.start == '2')) return true;
    problem_set(problem, "expected 1 or 2");
    return problem_blame(problem, "player to move", field.start, (size_t)(field.end - field.start));
}

static int marbles_in_all(const Position *position, int colour) {
    return bits_count(position->marbles[colour]) + position->owned[0][colour] +
           position->owned[1][colour] + position->owned[POOL][colour];
}

/* 21 marbles are the blitz set, unless they have more of some colour than it does. */
static Variant infer_variant(const Position *position) {
    for (int colour = 0; colour < COLOURS; colour++)
        if (marbles_in_all(position, colour) != variant_marbles(BLITZ, colour)) return STANDARD;
    return BLITZ;
}

static bool check_marbles(const Position *position, Problem *problem) {
    Variant variant = position->variant;
    for (int colour = 0; colour < COLOURS; colour++)
        if (marbles_in_all(position, colour) > variant_marbles(variant, colour))
            return problem_set(problem, "%d %s marbles, but the %s game has only %d",
                               marbles_in_all(position, colour), COLOUR_NAMES[colour],
                               variant == BLITZ ? "blitz" : "standard",
                               variant_marbles(variant, colour));
    if (variant_wins(variant, position->owned[0]) && variant_wins(variant, position->owned[1]))
        return problem_set(problem, "both players hold a winning set");
    return true;
}

static bool split(const char *text, Field fields[FIELDS], Problem *problem) {
    int count = 0;
    for (text = ascii_skip_spaces(text); *text; count++) {
        const char *end = letters_skip_word(text);
        if (count < FIELDS) fields[count] = (Field){text, end};
        text = ascii_skip_spaces(end);
    }
    if (count == FIELDS) return true;
    problem_set(problem, "expected 5 fields (board, pool, two captures, player to move), not %d",
                count);
    return false;
}

bool zip_read(const char *text, int variant, Board *board, Position *position, Problem *problem) {
    Field fields[FIELDS];
    Position read = {0};
    Board holder = *board;
    bool well_formed = split(text, fields, problem) &&
                       read_board(fields[0], &holder, &read, problem) &&
                       read_counts(fields[1], "pool", read.owned[POOL], problem) &&
                       read_counts(fields[2], "first player's captures", read.owned[0], problem) &&
                       read_counts(fields[3], "second player's captures", read.owned[1], problem) &&
                       read_side(fields[4], &read, problem);
    read.variant = (uint8_t)(variant == VARIANT_UNCHOSEN ? (int)infer_variant(&read) : variant);
    if (!well_formed || !check_marbles(&read, problem))
        return problem_blame(problem, "bad position", text, strlen(text));
    read.key = position_compute_key(&read);
    *position = read;
    *board = holder;
    return true;
}

static char *write_column(const Position *position, int column, char *out) {
    for (int row = 0, skipped = 0; row < FRAME_SIDE; row++) {
        int cell = frame_cell(column, row);
        if (!bits_has(position->rings, cell)) {
            skipped++;
            continue;
        }
        if (skipped) *out++ = (char)('0' + skipped);
        skipped = 0;
        bool vacant = bits_has(position_vacant(position), cell);
        *out++ = (char)(vacant ? 'o' : COLOUR_LETTERS[position_colour_at(position, cell)]);
    }
    return out;
}

void zip_write(const Position *position, Board board, char text[ZIP_SIZE]) {
    char *out = text;
    for (int column = 0; column < board_columns(board); column++) {
        if (column) *out++ = '/';
        out = write_column(position, column, out);
    }
    const uint8_t *pool = position->owned[POOL], *one = position->owned[0],
                  *two = position->owned[1];
    snprintf(out, ZIP_SIZE - (size_t)(out - text), " %d/%d/%d %d/%d/%d %d/%d/%d %d", pool[WHITE],
             pool[GREY], pool[BLACK], one[WHITE], one[GREY], one[BLACK], two[WHITE], two[GREY],
             two[BLACK], position->side + 1);
}
