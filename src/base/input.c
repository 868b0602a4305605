#include "base/input.h"

#include <errno.h>
#include <inttypes.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/ascii.h"
#include "base/memory.h"

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
static const char REPLACEMENT_CHARACTER[] = "\xEF\xBF\xBD";
static const char DOS_END_OF_FILE = '\x1A';
/* A NUL this early marks a binary file, and not a text that was damaged. */
enum { BINARY_PROBE = 512 };

ssize_t input_from_descriptor(void *context, char *bytes, size_t size, Problem *problem) {
    ssize_t count;
    while ((count = read(*(int *)context, bytes, size)) < 0 && errno == EINTR) continue;
    if (count < 0) problem_set(problem, "%s", strerror(errno));
    return count;
}

ssize_t input_from_memory(void *context, char *bytes, size_t size, Problem *problem) {
    (void)problem;
    Memory *memory = context;
    if (size > memory->size) size = memory->size;
    if (!size) return 0;
    memcpy(bytes, memory->bytes, size);
    *memory = (Memory){memory->bytes + size, memory->size - size};
    return (ssize_t)size;
}

static void read_block(Input *input) {
    while (!input->source_ended && input->raw_size < INPUT_BLOCK) {
        ssize_t count = input->source(input->context, input->raw + input->raw_size,
                                      INPUT_BLOCK - input->raw_size, &input->problem);
        input->failed = count < 0;
        input->source_ended = count <= 0;
        if (count <= 0) return;
        input->raw_size += (size_t)count;
        input->bytes_read += count;
        if (!input->limit_mib || input->bytes_read <= input->limit_mib << 20) continue;
        problem_set(&input->problem, "it is larger than the limit of %" PRId64 " MiB",
                    input->limit_mib);
        input->failed = input->source_ended = true;
    }
}

Input *input_open(InputSource *source, void *context) {
    Input *input = allocated(malloc(sizeof *input));
    memset(input, 0, offsetof(Input, raw));
    input->line = 1;
    input->source = source;
    input->context = context;
    input->at = input->end = input->text;
    *input->end = '\0';
    read_block(input);
    return input;
}

static bool is_open(iconv_t converter) { return converter && (intptr_t)converter != -1; }

void input_close(Input *input) {
    if (is_open(input->converter)) iconv_close(input->converter);
    free(input);
}

bool input_starts_with(const Input *input, const char *magic) {
    return input->raw_size >= strlen(magic) && !memcmp(input->raw, magic, strlen(magic));
}

ssize_t input_take_block(Input *input) {
    read_block(input);
    size_t size = input->raw_size;
    input->raw_size = 0;
    return !size && input->failed ? -1 : (ssize_t)size;
}

/* Without a byte-order mark, UTF-16 shows in the zero bytes of its first two characters. */
static const char *utf16_kind(const Input *input) {
    const char *raw = input->raw;
    if (input_starts_with(input, "\xFF\xFE")) return "UTF-16LE";
    if (input_starts_with(input, "\xFE\xFF")) return "UTF-16BE";
    if (input->raw_size < 4) return NULL;
    if (raw[0] && !raw[1] && raw[2] && !raw[3]) return "UTF-16LE";
    return !raw[0] && raw[1] && !raw[2] && raw[3] ? "UTF-16BE" : NULL;
}

static void end_early(Input *input, const char *reason) {
    problem_set(&input->problem, "%s", reason);
    input->failed = input->text_ended = true;
}

static void choose_encoding(Input *input) {
    const char *utf16 = utf16_kind(input);
    input->is_utf16 = utf16 != NULL;
    input->converter = iconv_open("UTF-8", utf16 ? utf16 : "UTF-8");
    if (!is_open(input->converter)) end_early(input, "this system cannot decode it");
}

static char *add_replacement(char *to) {
    return mempcpy(to, REPLACEMENT_CHARACTER, sizeof REPLACEMENT_CHARACTER - 1);
}

static char *add_stray_byte(char *to, char *byte) {
    unsigned char code = (unsigned char)*byte;
    if (code >= 0xA0) { /* here, Latin-1 and Unicode agree */
        *to++ = (char)(0xC0 | code >> 6);
        *to++ = (char)(0x80 | (code & 0x3F));
        return to;
    }
    iconv_t converter = iconv_open("UTF-8", "WINDOWS-1252");
    if (!is_open(converter)) return add_replacement(to);
    size_t left = 1, room = 3;
    iconv(converter, &byte, &left, &to, &room);
    iconv_close(converter);
    return left ? add_replacement(to) : to;
}

/* Returns the end of what it wrote. A character that the block cuts in two stays in `raw`. */
static char *decode_block(Input *input, char *to) {
    char *from = input->raw;
    size_t left = input->raw_size;
    while (left) {
        size_t room = 3 * left;
        if (iconv(input->converter, &from, &left, &to, &room) != (size_t)-1) break;
        if (errno == EINVAL && !input->source_ended) break;
        to = input->is_utf16 ? add_replacement(to) : add_stray_byte(to, from);
        size_t skipped = input->is_utf16 && left > 1 ? 2 : 1;
        from += skipped, left -= skipped;
    }
    memmove(input->raw, from, left);
    input->raw_size = left;
    return to;
}

/* Takes in the decoded text that lies between the input's end and `end`. Files that were joined
 * have byte-order marks in the middle too. */
static void tidy(Input *input, const char *end) {
    char *to = input->end;
    for (const char *from = to; from < end; from++) {
        char c = *from;
        if (!c) {
            if (input->bytes_read <= INPUT_BLOCK && to - input->text < BINARY_PROBE) to = input->at;
            end_early(input, "it is not text: it has a NUL byte");
            break;
        }
        bool ends_pair = c == '\n' && input->after_return;
        input->after_return = c == '\r';
        if (c == BYTE_ORDER_MARK[0] && end - from >= 3 && !memcmp(from, BYTE_ORDER_MARK, 3))
            from += 2;
        else if (!ends_pair && c != DOS_END_OF_FILE)
            *to++ = (char)(c == '\r' ? '\n' : c);
    }
    input->end = to;
    *to = '\0';
}

void input_refill(Input *input) {
    if (!input->converter) choose_encoding(input);
    size_t kept = (size_t)(input->end - input->at);
    input->at = memmove(input->text, input->at, kept + 1);
    input->end = input->at + kept;
    while (!input->text_ended && input->end - input->at < INPUT_AHEAD) {
        read_block(input);
        tidy(input, decode_block(input, input->end));
        input->text_ended |= input->source_ended;
    }
}

void input_skip(Input *input, size_t count) {
    while (count--) input_take(input);
}

char input_skip_spaces(Input *input) {
    while (ascii_is_space(input_peek(input))) input_take(input);
    return input_peek(input);
}
