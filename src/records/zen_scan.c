#include "records/zen_scan.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "records/setup.h"

enum { MAX_WORD = 256 };

static const char NO_BREAK_SPACE[] = "\u00A0", BULLET[] = "•", TIMES[] = "×";
static const char EN_DASH[] = "–", ELLIPSIS[] = "…";

/* The text after `prefix`, or NULL if it does not start so. */
static const char *after(const char *text, const char *prefix) {
    return ascii_starts_with(text, prefix) ? text + strlen(prefix) : NULL;
}

static const char *skip_gap(const char *at) {
    while (ascii_is_among(*at, " \t") || after(at, NO_BREAK_SPACE))
        at += *at == NO_BREAK_SPACE[0] ? strlen(NO_BREAK_SPACE) : 1;
    return at;
}

/* Tables and spreadsheets put more than spaces between moves. */
static size_t blank_length(const char *at) {
    if (ascii_is_among(*at, " \t\v\f,;|\"")) return 1;
    if (after(at, NO_BREAK_SPACE)) return strlen(NO_BREAK_SPACE);
    return after(at, BULLET) ? strlen(BULLET) : 0;
}

static const char *skip_blanks(const char *at) {
    while (blank_length(at)) at += blank_length(at);
    return at;
}

char zen_skip_blanks(Input *input) {
    for (size_t length; (length = blank_length(input_ahead(input)));) input_skip(input, length);
    return input_peek(input);
}

static bool is_delimiter(const char *at) {
    return !*at || blank_length(at) || ascii_is_among(*at, "\n(){}[!?$");
}

/* A sign that assesses the position, or a mark as one character. */
typedef struct {
    const char *text, *mark;
} Sign;

static const Sign *sign_at(const char *at) {
    static const Sign SIGNS[] = {
        {"=", NULL},   {"+=", NULL},  {"=+", NULL},  {"+-", NULL}, {"-+", NULL}, {"+/=", NULL},
        {"=/+", NULL}, {"+/-", NULL}, {"-/+", NULL}, {"+−", NULL}, {"−+", NULL}, {"+–", NULL},
        {"–+", NULL},  {"±", NULL},   {"∓", NULL},   {"⩲", NULL},  {"⩱", NULL},  {"∞", NULL},
        {"=/∞", NULL}, {"□", NULL},   {"‼", "!!"},   {"⁇", "??"},  {"⁉", "!?"},  {"⁈", "?!"}};
    if (ascii_is_alphanumeric(*at)) return NULL;
    for (const Sign *sign = SIGNS; sign < SIGNS + sizeof SIGNS / sizeof *SIGNS; sign++)
        if (*at == *sign->text && after(at, sign->text) && is_delimiter(after(at, sign->text)))
            return sign;
    return NULL;
}

static bool ends_word(const char *at) { return is_delimiter(at) || sign_at(at); }

static bool is_cell(const char *at) { return ascii_is_letter(at[0]) && ascii_is_digit(at[1]); }
static bool is_marble(const char *at) { return ascii_is_among(*at, "WGBwgb") && is_cell(at + 1); }

static const char *after_cross(const char *at) {
    return after(at, "x") ? at + 1 : after(at, TIMES);
}

/* Where the move goes on after the word that runs from `word` to `end`, or NULL if it does not:
 * "Wd4, a1", "x d1Gd3" and "Bd7,b2 x Wa1Wa2" are each one move. */
static const char *continuation(const char *word, const char *end) {
    const char *next = skip_gap(end);
    if (after_cross(word) == end) return is_cell(next) || is_marble(next) ? next : NULL;
    if (*next == ',' && is_cell(skip_gap(next + 1))) return skip_gap(next + 1);
    return after_cross(next) && is_marble(skip_gap(after_cross(next))) ? next : NULL;
}

static const char *word_end(const char *start) {
    for (const char *word = start;;) {
        const char *end = word + 1;
        while (end - start < MAX_WORD && !ends_word(end)) end++;
        word = end - start < MAX_WORD ? continuation(word, end) : NULL;
        if (!word || word - start >= MAX_WORD) return end;
    }
}

static const char *skip_dots(const char *at) {
    while (*at == '.' || after(at, ELLIPSIS)) at += *at == '.' ? 1 : strlen(ELLIPSIS);
    return at;
}

/* The end of "12.", "12...", "12)", "12:", "12" or "..."; NULL if it is none of them. */
static const char *number_end(const char *at) {
    const char *end = at + strspn(at, ASCII_DIGITS);
    if (end - at >= MAX_WORD) return NULL;
    if (end > at && ascii_is_among(*end, "):")) return end + 1;
    if (skip_dots(end) > end) return ascii_is_digit(*skip_dots(end)) ? NULL : skip_dots(end);
    return end > at && ends_word(end) ? end : NULL;
}

static bool is_word(const char *at, const char *word) {
    return after(at, word) && ends_word(after(at, word));
}

/* NULL unless a result is the word here. */
static const char *result_end(const char *at) {
    const char *end = setup_scan_result(at, &(ZertzResult){0});
    return end && ends_word(end) ? end : NULL;
}

static ItemKind kind_of_word(const char *at) {
    static const struct {
        const char *word;
        ItemKind kind;
    } ENDINGS[] = {{"resign", ITEM_RESIGNATION},   {"resigns", ITEM_RESIGNATION},
                   {"resigned", ITEM_RESIGNATION}, {"timeout", ITEM_TIMEOUT},
                   {"draw", ITEM_AGREED_DRAW},     {"abandoned", ITEM_ABANDONMENT}};
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++)
        if (is_word(at, ENDINGS[i].word)) return ENDINGS[i].kind;
    return ITEM_MOVE;
}

static bool ends_line(const char *at) { return !*at || *at == '\n'; }

ItemKind zen_kind_of_ending(const char *text) {
    ItemKind kind = kind_of_word(text);
    return kind != ITEM_MOVE && ends_line(skip_blanks(word_end(text))) ? kind : ITEM_MOVE;
}

bool zen_starts_tag(const char *text) {
    if (*text != '[') return false;
    const char *name = skip_gap(text + 1), *end = name + tags_name_length(name);
    return end > name && *skip_gap(end) == '"';
}

/* Loosely, so that a misspelt move is reported, and not passed over as a title. */
static bool resembles_move(const char *at, const char *end) {
    if (is_marble(at) || (after_cross(at) && is_cell(skip_gap(after_cross(at))))) return true;
    size_t length = (size_t)(end - at);
    bool is_short = length >= strlen("d4,a1") && length <= strlen("Wd44, a1");
    if (!is_short || !is_cell(end - 2)) return false;
    return memchr(at, ',', length) || (end[-3] == '-' && is_cell(end - 5));
}

bool zen_is_prose(const char *text) {
    if (zen_starts_tag(text) || ascii_is_among(*text, "{})$!?")) return false;
    if (*text == '#' || *text == '%') return true;
    int words = 0, moves = 0;
    bool ends_in_move = false, is_numbered = false;
    for (const char *at = text; !ends_line(at = skip_blanks(at)) && at - text < INPUT_AHEAD / 2;) {
        if (!words && (*at == '(' || (number_end(at) && !result_end(at)))) {
            is_numbered |= *at != '(' && !ascii_is_digit(number_end(at)[-1]);
            at = *at == '(' ? at + 1 : number_end(at);
            continue;
        }
        const char *end = result_end(at) ? result_end(at) : word_end(at);
        bool stands_alone = ends_line(skip_blanks(end));
        bool is_token = *at == '{' || is_word(at, "-") || is_word(at, "pass") || result_end(at) ||
                        sign_at(at) || kind_of_word(at) != ITEM_MOVE;
        ends_in_move = resembles_move(at, end);
        if (!words++ && (ends_in_move || is_numbered || (is_token && stands_alone))) return false;
        moves += ends_in_move || is_word(at, "-");
        at = end;
    }
    return words && !ends_in_move && moves < 2 + (words > 2 * moves);
}

char zen_escaped_character(const char *text) {
    if (*text != '\\') return '\0';
    if (!strncmp(text, "\\x5b", 4)) return '[';
    if (!strncmp(text, "\\x5c", 4)) return '\\';
    return strncmp(text, "\\x7d", 4) ? '\0' : '}';
}

static ItemKind fault(ZenToken *token, const char *message) {
    token->buffer.length = 0;
    buffer_add(&token->buffer, message, strlen(message));
    return ITEM_FAULT;
}

static bool scan_mark_in_comment(Input *input, ZenToken *token) {
    const char *mark = after(input->at, ZEN_MARK);
    size_t length = mark ? strspn(mark, "!?") : 0;
    if (!length || length >= sizeof token->mark || mark[length] != ']') return false;
    snprintf(token->mark, sizeof token->mark, "%.*s", (int)length, mark);
    input_skip(input, strlen(ZEN_MARK) + length + 1 + (mark[length + 1] == ' '));
    return true;
}

/* A tag after a blank line starts the next game, which a missing brace must not swallow. */
static ItemKind scan_comment(Input *input, ZenToken *token) {
    for (input_take(input); input_peek(input) != '}';) {
        const char *at = input_ahead(input);
        if (!*at || (after(at, "\n\n") && zen_starts_tag(at + 2)))
            return fault(token, "this comment has no closing }");
        if (scan_mark_in_comment(input, token)) continue;
        char escaped = zen_escaped_character(at);
        buffer_add_char(&token->buffer, (char)(escaped ? escaped : *at));
        input_skip(input, escaped ? strlen("\\xNN") : 1);
    }
    input_take(input);
    return ITEM_COMMENT;
}

static void take_until(Input *input, ZenToken *token, const char *end) {
    size_t length = (size_t)(end - input->at);
    buffer_add(&token->buffer, input->at, length);
    input_skip(input, length);
}

/* zertz.app escapes nothing, so only a quote before the bracket ends a value. */
static bool ends_value(const char *at) { return *at == '"' && *skip_gap(at + 1) == ']'; }

/* A backslash before that is the value's last character, unless the value goes on. */
static bool ends_value_after_backslash(const char *at) {
    if (!ends_value(at)) return false;
    const char *next = skip_blanks(strchr(at, ']') + 1);
    return (ends_line(next) && !memchr(at + 1, '"', (size_t)(next - at - 1))) ||
           zen_starts_tag(next);
}

static bool scan_tag(Input *input, ZenToken *token) {
    const char *at = input_ahead(input);
    if (!zen_starts_tag(at)) return false;
    const char *name = skip_gap(at + 1);
    buffer_add(&token->buffer, name, tags_name_length(name));
    buffer_add_char(&token->buffer, '\0');
    input_skip(input, strcspn(at, "\"") + 1);
    while (!ends_line(at = input_ahead(input))) {
        if (ends_value(at)) {
            input_skip(input, strcspn(at, "]") + 1);
            return true;
        }
        if (*at == '\\' && ascii_is_among(at[1], "\\\"") && !ends_value_after_backslash(at + 1))
            buffer_add_char(&token->buffer, input_take(input));
        buffer_add_char(&token->buffer, input_take(input));
    }
    return false;
}

/* PGN's $1 to $6. The others say nothing about a move that ZEN could hold. */
static ItemKind scan_glyph(Input *input, ZenToken *token) {
    static const char *const MARKS[] = {"", "!", "?", "!!", "??", "!?", "?!"};
    char *end;
    long number = strtol(input_ahead(input) + 1, &end, 10);
    input_skip(input, (size_t)(end - input->at));
    if (number < 1 || number > 6) return ITEM_NODE;
    buffer_add(&token->buffer, MARKS[number], strlen(MARKS[number]));
    return ITEM_MARK;
}

/* A word processor may have made a dash of the hyphen, or put in no-break spaces. */
static ItemKind scan_word(Input *input, ZenToken *token) {
    const char *at = input_ahead(input), *end = word_end(at);
    ItemKind kind = kind_of_word(at);
    while (at < end) {
        const char *dash = after(at, EN_DASH), *space = after(at, NO_BREAK_SPACE);
        buffer_add_char(&token->buffer, (char)(dash ? '-' : space ? ' ' : *at));
        at = dash ? dash : space ? space : at + 1;
    }
    input_skip(input, (size_t)(at - input->at));
    return kind;
}

/* A record has no place for an assessment but the comment. */
static ItemKind scan_sign(Input *input, ZenToken *token, const Sign *sign) {
    const char *text = sign->mark ? sign->mark : sign->text;
    buffer_add(&token->buffer, text, strlen(text));
    input_skip(input, strlen(sign->text));
    return sign->mark ? ITEM_MARK : ITEM_COMMENT;
}

static ItemKind scan_item(Input *input, ZenToken *token) {
    const char *at = input_ahead(input);
    if (*at == '{') return scan_comment(input, token);
    if (*at == '$' && ascii_is_digit(at[1])) return scan_glyph(input, token);
    if (*at == '(' || *at == ')') return input_take(input) == '(' ? ITEM_OPEN : ITEM_CLOSE;
    if (*at == '!' || *at == '?') {
        take_until(input, token, at + strspn(at, "!?"));
        return ITEM_MARK;
    }
    if (sign_at(at)) return scan_sign(input, token, sign_at(at));
    if (result_end(at)) {
        take_until(input, token, result_end(at));
        return ITEM_RESULT;
    }
    if (!number_end(at)) return scan_word(input, token);
    take_until(input, token, number_end(at));
    return ITEM_NUMBER;
}

bool zen_scan(Input *input, ZenToken *token) {
    while (zen_skip_blanks(input) == '\n') input_take(input);
    if (!input_peek(input)) return false;
    token->line = input->line;
    token->buffer.length = 0;
    *token->mark = '\0';
    bool is_tag = false;
    if (input_peek(input) != '[') {
        token->kind = scan_item(input, token);
    } else if (!(is_tag = scan_tag(input, token))) {
        while (!ends_line(input_ahead(input))) input_take(input);
        token->kind = fault(token, "a tag is written [Name \"value\"]");
    }
    token->text = buffer_text(&token->buffer);
    token->tag = is_tag ? token->text : NULL;
    if (is_tag) token->text += strlen(token->tag) + 1;
    return true;
}
