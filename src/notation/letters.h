/* The characters that moves and positions are made of. None of this depends on the locale. */
#ifndef NOTATION_LETTERS_H
#define NOTATION_LETTERS_H

#include "base/ascii.h"
#include "rules/board.h"
#include "tables.h"

static const char COLOUR_LETTERS[] = "WGB";
static const char *const COLOUR_NAMES[COLOURS] = {"white", "grey", "black"};

/* The colour that a letter stands for, or -1. */
static inline int letter_colour(char c) {
    for (int colour = 0; colour < COLOURS; colour++)
        if (ascii_lower(c) == ascii_lower(COLOUR_LETTERS[colour])) return colour;
    return -1;
}

static inline const char *letters_skip_word(const char *text) {
    while (*text && !ascii_is_space(*text)) text++;
    return text;
}

typedef struct {
    char text[3];
} CellName;

static inline CellName letters_of_cell(Board board, int cell) {
    return (CellName){{(char)('a' + CELL_COLUMN[cell]), (char)('0' + board_number(board, cell))}};
}

#endif
