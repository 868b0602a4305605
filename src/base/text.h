/* Users' text: splitting it into words, and showing it so that a terminal takes it for text. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stddef.h>
#include <stdio.h>

#define PRINTF_LIKE(format_index, first_value)                                                     \
    __attribute__((format(printf, format_index, first_value)))

/* Copies as much as fits. Control characters (line ends too), marks that reverse the direction of
 * writing and bytes that are not UTF-8 become \xNN. Returns the bytes of `text` that it used. */
size_t text_escape(char *out, size_t size, const char *text);
/* Prints all of `text`, escaped likewise. */
void text_print(FILE *stream, const char *text);

/* The start of `text`, escaped, for a message: "..." stands for the rest. */
typedef struct {
    char text[64];
} Excerpt;
Excerpt text_excerpt(const char *text);

/* Drops a byte-order mark, and leaves one space between words and none around them. */
void text_tidy(char *line);
/* Ends the next word of a tidy line in place, and moves `cursor` past it. NULL at the end. */
char *text_next_word(char **cursor);
/* The same, up to any separator. */
char *text_next_part(char **cursor, char separator);

#endif
