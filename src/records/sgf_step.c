#include "records/sgf_step.h"

#include "base/ascii.h"
#include "records/sgf_scan.h"

/* The operands are r for a rack, m for a marble's colour, c for a cell and s for a seat. */
static const struct {
    const char *name, *operands;
    Verb verb;
} VERBS[] = {
    {"RtoB", "rmc", STEP_RACK_TO_BOARD},
    {"R-", "c", STEP_REMOVE_RING},
    {"Done", "", STEP_DONE},
    {"BtoB", "cc", STEP_BOARD_TO_BOARD},
    {"BtoR", "cr", STEP_BOARD_TO_RACK},
    {"RtoR", "rmr", STEP_RACK_TO_RACK},
    {"R+", "c", STEP_RESTORE_RING},
    {"Pick", "", STEP_HESITATE},
    {"Pickb", "", STEP_HESITATE},
    {"Pop", "", STEP_HESITATE},
    {"Undo", "", STEP_HESITATE},
    {"Reset", "", STEP_RESET},
    {"Pass", "", STEP_PASS},
    {"Start", "s", STEP_START},
    {"Edit", "", STEP_EDIT},
    {"SetBoard", "", STEP_SET_BOARD},
    {"Resign", "", STEP_RESIGN},
    {"WinOnTime", "", STEP_WIN_ON_TIME},
    {"LoseOnTime", "", STEP_LOSE_ON_TIME},
    {"AcceptDraw", "", STEP_ACCEPT_DRAW},
    /* The first turn shows who starts after a swap. */
    {"Swap", "", STEP_NOTHING},
    {"OfferDraw", "", STEP_NOTHING},
    {"DeclineDraw", "", STEP_NOTHING},
    {"id", "", STEP_NOTHING},
    {"ranking", "", STEP_NOTHING},
    {"time", "", STEP_NOTHING},
};

bool cell_equal(SgfCell one, SgfCell other) { return !strcmp(one.name, other.name); }

int step_seat(const char *item) {
    if (sgf_value(item, "P0")) return 0;
    if (sgf_value(item, "P1")) return 1;
    return sgf_value(item, "P-1") ? SEAT_TABLE : NOT_A_STEP;
}

static bool take_digit(const char **at, int most, int *digit) {
    *at = ascii_skip_spaces(*at);
    *digit = **at - '0';
    return *digit >= 0 && *digit <= most && !ascii_is_digit(*++*at);
}

static bool take_cell(const char **at, SgfCell *cell) {
    const char *column = ascii_skip_spaces(*at);
    if (!ascii_is_letter(*column)) return false;
    const char *row = ascii_skip_spaces(column + 1);
    size_t digits = strspn(row, ASCII_DIGITS);
    if (digits < 1 || digits > 2) return false;
    *cell = (SgfCell){{ascii_lower(*column)}};
    memcpy(cell->name + 1, row, digits);
    *at = row + digits;
    return true;
}

static bool take_operands(const char *operands, SgfStep *step) {
    const char *at = step->rest;
    int *rack = step->racks;
    SgfCell *cell = step->cells;
    for (bool good = true; good; operands++) {
        switch (*operands) {
        case 'r': good = take_digit(&at, RACK_POOL, rack++); break;
        case 'm': good = take_digit(&at, COLOURS_OF_MARBLE - 1, &step->colour); break;
        case 'c': good = take_cell(&at, cell++); break;
        case 's':
            at += ascii_lower(*at) == 'p';
            good = take_digit(&at, 1, &step->seat);
            break;
        default: return true;
        }
    }
    return false;
}

static int find_verb(const char *word, size_t length) {
    for (int i = 0; i < (int)(sizeof VERBS / sizeof *VERBS); i++)
        if (strlen(VERBS[i].name) == length && ascii_starts_with(word, VERBS[i].name)) return i;
    return -1;
}

/* Operands have neither two letters nor three digits in a row. */
static bool could_be_operands(const char *text) {
    for (; *text; text++)
        if ((ascii_is_letter(text[0]) && ascii_is_letter(text[1])) ||
            strspn(text, ASCII_DIGITS) > 2 || *text == '"')
            return false;
    return true;
}

bool step_describes_player(const char *item, bool in_first_node) {
    const char *word = ascii_skip_spaces(item + strcspn(item, "[") + 1);
    size_t length = strcspn(word, ASCII_SPACES);
    return ascii_is_letter(*word) && find_verb(word, length) < 0 &&
           (in_first_node || !could_be_operands(word + length));
}

bool step_parse(const char *item, SgfStep *step, Problem *problem) {
    const char *text = ascii_skip_spaces(item + strcspn(item, "[") + 1);
    const char *verb = ascii_skip_spaces(text + strspn(text, ASCII_DIGITS));
    size_t length = strcspn(verb, ASCII_SPACES);
    *step = (SgfStep){.seat = step_seat(item), .rest = ascii_skip_spaces(verb + length)};
    int known = find_verb(verb, length);
    if (known >= 0) {
        step->verb = VERBS[known].verb;
        return take_operands(VERBS[known].operands, step) ||
               problem_set(problem,
                           "bad step '%s': a rack or a colour is 0, 1 or 2, and a cell is like D 4",
                           text_excerpt(text).text);
    }
    return !length || step->seat == SEAT_TABLE ||
           problem_set(problem, "unknown step '%s'", text_excerpt(text).text);
}
