/* A stream of bytes, read as text in constant memory.
 *
 * The bytes may be UTF-16, or UTF-8 in which any stray byte is taken for Windows-1252, a superset
 * of Latin-1. The text is UTF-8 with line feeds, and without byte-order marks. */
#ifndef BASE_INPUT_H
#define BASE_INPUT_H

#include <iconv.h>
#include <stdint.h>
#include <sys/types.h>

#include "base/problem.h"

/* Like read(), but it explains a failure. */
typedef ssize_t InputSource(void *context, char *bytes, size_t size, Problem *problem);

enum { INPUT_AHEAD = 4096, INPUT_BLOCK = 16384 };

typedef struct {
    int line;        /* of the next character, from 1 */
    bool failed;     /* the text ends early, and `problem` says why */
    Problem problem; /* does not name the file */
    bool is_utf16;
    int64_t limit_mib; /* set it to fail after this many bytes; 0 for no limit */

    InputSource *source;
    void *context;
    int64_t bytes_read;
    bool source_ended, text_ended, after_return;
    iconv_t converter;
    size_t raw_size;
    char *at, *end; /* the text in hand */
    char raw[INPUT_BLOCK];
    char text[INPUT_AHEAD + 3 * INPUT_BLOCK + 1];
} Input;

/* Sources for an open file (the context points to its descriptor), and for memory. */
InputSource input_from_descriptor, input_from_memory;
typedef struct {
    const char *bytes;
    size_t size;
} Memory;

Input *input_open(InputSource *source, void *context);
void input_close(Input *input);

/* For an input that is not text. Ask before any of the calls further down. */
bool input_starts_with(const Input *input, const char *magic);
/* Takes the next block, which lies in `raw`. Returns its size: 0 at the end, -1 after a failure. */
ssize_t input_take_block(Input *input);

void input_refill(Input *input);

/* What comes next: at least INPUT_AHEAD bytes or all that is left, and then a NUL. It lasts until
 * the next call of any function here. */
static inline const char *input_ahead(Input *input) {
    if (input->end - input->at < INPUT_AHEAD && !input->text_ended) input_refill(input);
    return input->at;
}

/* Both give NUL at the end. */
static inline char input_peek(Input *input) { return *input_ahead(input); }
static inline char input_take(Input *input) {
    char c = input_peek(input);
    input->at += c != '\0';
    input->line += c == '\n';
    return c;
}

void input_skip(Input *input, size_t count);
/* Returns the next character after them. */
char input_skip_spaces(Input *input);

#endif
