#include "base/text.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
static const char ELLIPSIS[] = "...";

static bool is_printable(uint32_t code) {
    bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    bool breaks_or_reverses =
        (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    bool is_byte_order_mark = code == 0xFEFF; /* a reader would drop it */
    return !control && !breaks_or_reverses && !surrogate && !is_byte_order_mark && code <= 0x10FFFF;
}

/* The length of the character at `text`, or 0 unless it is printable, well-formed UTF-8. */
static size_t printable_length(const char *text) {
    static const uint32_t LEAST_OF_LENGTH[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) return is_printable(bytes[0]);
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) return 0;
    size_t length = 2 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & (0x7F >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (bytes[i] & 0x3F);
    }
    return code >= LEAST_OF_LENGTH[length] && is_printable(code) ? length : 0;
}

size_t text_escape(char *out, size_t size, const char *text) {
    size_t used = 0, written = 0;
    while (text[used]) {
        size_t length = printable_length(text + used);
        size_t width = length ? length : strlen("\\xNN");
        if (written + width >= size) break;
        if (length)
            memcpy(out + written, text + used, length);
        else
            snprintf(out + written, size - written, "\\x%02x", (unsigned char)text[used]);
        used += length ? length : 1;
        written += width;
    }
    out[written] = '\0';
    return used;
}

void text_print(FILE *stream, const char *text) {
    while (*text) {
        char piece[256];
        text += text_escape(piece, sizeof piece, text);
        fputs(piece, stream);
    }
}

Excerpt text_excerpt(const char *text) {
    Excerpt excerpt;
    size_t used = text_escape(excerpt.text, sizeof excerpt.text - strlen(ELLIPSIS), text);
    if (text[used]) memcpy(excerpt.text + strlen(excerpt.text), ELLIPSIS, sizeof ELLIPSIS);
    return excerpt;
}

void text_tidy(char *line) {
    const char *from = line;
    char *to = line;
    if (strncmp(from, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        from += strlen(BYTE_ORDER_MARK);
    for (; *from; from++) {
        if (!strchr(" \t\r\n\v\f", *from))
            *to++ = *from;
        else if (to > line && to[-1] != ' ')
            *to++ = ' ';
    }
    if (to > line && to[-1] == ' ') to--;
    *to = '\0';
}

char *text_next_part(char **cursor, char separator) {
    char *part = *cursor;
    if (!*part) return NULL;
    char *end = part + strcspn(part, (char[]){separator, '\0'});
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return part;
}

char *text_next_word(char **cursor) { return text_next_part(cursor, ' '); }
