/* The characters that moves and positions are made of. None of this depends on the locale. */
#ifndef NOTATION_LETTERS_H
#define NOTATION_LETTERS_H

#include <string.h>

#include "rules/board.h"
#include "tables.h"

static const char COLOUR_LETTERS[] = "WGB";
static const char *const COLOUR_NAMES[COLOURS] = {"white", "grey", "black"};

static inline int letter_lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }
static inline bool letter_is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool letter_is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

/* The colour that a letter stands for, or -1. */
static inline int letter_colour(char c) {
    for (int colour = 0; colour < COLOURS; colour++)
        if (letter_lower(c) == letter_lower(COLOUR_LETTERS[colour])) return colour;
    return -1;
}

static inline const char *letters_skip_spaces(const char *text) {
    while (letter_is_space(*text)) text++;
    return text;
}

static inline const char *letters_skip_word(const char *text) {
    while (*text && !letter_is_space(*text)) text++;
    return text;
}

/* Does the text start with `prefix`, in any letter case? */
static inline bool letters_start_with(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (letter_lower(*text) != letter_lower(*prefix)) return false;
    return true;
}

typedef struct {
    char text[3];
} CellName;

static inline CellName letters_of_cell(Board board, int cell) {
    return (CellName){{(char)('a' + CELL_COLUMN[cell]), (char)('0' + board_number(board, cell))}};
}

#endif
