#include "protocol/ugi.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "base/buffer.h"
#include "base/input.h"
#include "tests/fuzz/targets.h"

enum { LONGEST_PIECE = 61 };

/* Pieces of changing size, so that lines are cut everywhere. */
static size_t give_piece(char *bytes, size_t size, void *context) {
    size_t piece = 1 + ((Memory *)context)->size * 7 % LONGEST_PIECE;
    return (size_t)input_from_memory(context, bytes, piece < size ? piece : size, NULL);
}

static void check_line(const char *line, void *context) {
    (void)context;
    for (; *line; line++)
        if ((unsigned char)*line < ' ') abort();
}

/* A host may ask for gigabytes, or hundreds of threads, and would get them. */
static bool asks_too_much(const char *text, size_t size) {
    bool is_resource = false;
    for (size_t i = 0; i < size; i++) {
        is_resource = text[i] != '\n' && (is_resource || ascii_starts_with(text + i, "hash") ||
                                          ascii_starts_with(text + i, "threads"));
        if (is_resource && strspn(text + i, ASCII_DIGITS) > 2) return true;
    }
    return false;
}

/* The last line ends any search that the input has started. */
int fuzz_ugi(const uint8_t *data, size_t size) {
    Buffer script = {0};
    buffer_add(&script, (const char *)data, size);
    buffer_add(&script, "\nquit\n", strlen("\nquit\n"));
    Memory unread = {buffer_text(&script), script.length};
    if (!asks_too_much(unread.bytes, unread.size) && !ugi_serve(give_piece, check_line, &unread))
        abort();
    buffer_free(&script);
    return 0;
}
