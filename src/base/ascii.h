/* Kinds of character. Unlike <ctype.h>, they do not depend on the locale. */
#ifndef BASE_ASCII_H
#define BASE_ASCII_H

#include <stdbool.h>
#include <string.h>

#define ASCII_DIGITS "0123456789"
#define ASCII_SPACES " \t\n\v\f"

static inline char ascii_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }
static inline bool ascii_is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool ascii_is_letter(char c) {
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}
static inline bool ascii_is_alphanumeric(char c) { return ascii_is_letter(c) || ascii_is_digit(c); }
static inline bool ascii_is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
/* False for NUL. */
static inline bool ascii_is_among(char c, const char *set) { return c && strchr(set, c); }

static inline const char *ascii_skip_spaces(const char *text) {
    while (ascii_is_space(*text)) text++;
    return text;
}

/* In any letter case. */
static inline bool ascii_starts_with(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (ascii_lower(*text) != ascii_lower(*prefix)) return false;
    return true;
}

static inline bool ascii_equal(const char *text, const char *other) {
    return ascii_starts_with(text, other) && !text[strlen(other)];
}

#endif
