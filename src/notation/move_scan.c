#include "notation/move_scan.h"

#include "notation/letters.h"

static const char TIMES_SIGN[] = "\xC3\x97";

static bool is_cell(const char *at) {
    return ascii_lower(at[0]) >= 'a' && ascii_lower(at[0]) <= 'z' && ascii_is_digit(at[1]);
}

static bool is_marble(const char *at) { return letter_colour(at[0]) >= 0 && is_cell(at + 1); }

static bool ends_word(const char *at) { return !*at || ascii_is_space(*at); }

/* The text after a capture sign, or NULL if none is here. */
static const char *after_cross(const char *at) {
    if (ascii_lower(*at) == 'x') return at + 1;
    return ascii_starts_with(at, TIMES_SIGN) ? at + strlen(TIMES_SIGN) : NULL;
}

static const char *scan_cell(const char *at, WrittenCell *cell) {
    cell->column = ascii_lower(*at++) - 'a';
    cell->number = *at++ - '0';
    if (ascii_is_digit(*at)) cell->number = 10 * cell->number + (*at++ - '0');
    return at;
}

static const char *add_cell(const char *at, int jumped, WrittenMove *move) {
    move->jumped[move->cell_count] = jumped;
    return scan_cell(at, &move->cells[move->cell_count++]);
}

/* zertz.app's "+wg". */
static const char *scan_taken_colours(const char *at, WrittenMove *move) {
    if (*at != '+' || letter_colour(at[1]) < 0) return at;
    move->lists_taken = true;
    for (at++; letter_colour(*at) >= 0; at++) move->taken[letter_colour(*at)]++;
    return at;
}

/* " x Wa1Wa2" or "xwa1wa2". A cross before a bare cell starts the next move instead. */
static const char *scan_isolated(const char *at, WrittenMove *move) {
    const char *list = after_cross(ascii_skip_spaces(at));
    if (!list || !is_marble(list = ascii_skip_spaces(list))) return scan_taken_colours(at, move);
    move->lists_taken = true;
    while (is_marble(list) && move->isolated_count < MAX_MARBLES) {
        move->taken[letter_colour(*list)]++;
        list = scan_cell(list + 1, &move->isolated[move->isolated_count++]);
    }
    return list;
}

static const char *scan_placement(const char *at, WrittenMove *move) {
    move->kind = MOVE_PLACE;
    const char *comma = ascii_skip_spaces(at);
    if (*comma == ',' && is_cell(ascii_skip_spaces(comma + 1)))
        at = add_cell(ascii_skip_spaces(comma + 1), UNSTATED, move);
    else if (*at == '-' && is_cell(at + 1))
        at = add_cell(at + 1, UNSTATED, move);
    move->unclaimed = *at == '~';
    return move->unclaimed ? at + 1 : scan_isolated(at, move);
}

static bool is_crossed_cell(const char *at) { return after_cross(at) && is_cell(after_cross(at)); }

/* "Wd4…" is a placement, or zertz.app's "Bd1xd3xd5+gw". */
static const char *scan_from_marble(const char *at, WrittenMove *move) {
    move->colour = letter_colour(*at);
    at = add_cell(at + 1, UNSTATED, move);
    if (!is_crossed_cell(at)) return scan_placement(at, move);
    move->kind = MOVE_JUMP;
    while (is_crossed_cell(at) && move->cell_count <= MAX_HOPS)
        at = add_cell(after_cross(at), UNSTATED, move);
    return scan_taken_colours(at, move);
}

/* "d1Gd3Wd5", after its cross. */
static const char *scan_jump(const char *at, WrittenMove *move) {
    at = add_cell(at, UNSTATED, move);
    while (is_marble(at) && move->cell_count <= MAX_HOPS)
        at = add_cell(at + 1, letter_colour(*at), move);
    if (move->cell_count > 1) move->kind = MOVE_JUMP;
    return at;
}

static const char *scan_body(const char *at, WrittenMove *move) {
    const char *crossed = after_cross(at);
    if (crossed && is_cell(ascii_skip_spaces(crossed)))
        return scan_jump(ascii_skip_spaces(crossed), move);
    if (is_marble(at)) return scan_from_marble(at, move);
    size_t length = *at == '-' ? 1 : ascii_starts_with(at, "pass") ? strlen("pass") : 0;
    if (length) move->kind = MOVE_PASS;
    return at + length;
}

/* "12.", "12..." and "12)". */
static const char *skip_number(const char *at) {
    const char *end = at;
    while (ascii_is_digit(*end)) end++;
    if (end == at || (*end != '.' && *end != ')')) return at;
    return ascii_skip_spaces(end + strspn(end, ".)"));
}

bool move_scan(const char **text, WrittenMove *move) {
    const char *at = skip_number(ascii_skip_spaces(*text));
    if (!*at) return false;
    *move = (WrittenMove){.start = at, .colour = UNSTATED};
    at = scan_body(at, move);
    at += strspn(at, "!?");
    if (!ends_word(at)) move->kind = MOVE_NONE;
    *text = move->end = letters_skip_word(at);

    const char *marks = ascii_skip_spaces(*text);
    if (ends_word(marks + strspn(marks, "!?"))) *text = letters_skip_word(marks);
    return true;
}
