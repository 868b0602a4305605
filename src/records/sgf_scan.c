#include "records/sgf_scan.h"

#include "base/ascii.h"

enum { MAX_NAME = 32 };

/* Boardspace's names go beyond SGF's letters: P0, P-1. */
static size_t name_length(const char *text) {
    if (!ascii_is_letter(*text)) return 0;
    size_t length = 1;
    while (length < MAX_NAME && (ascii_is_alphanumeric(text[length]) || text[length] == '-'))
        length++;
    return length;
}

/* What follows "(;", or NULL. */
static const char *first_node(const char *text) {
    if (*text != '(' || *(text = ascii_skip_spaces(text + 1)) != ';') return NULL;
    return ascii_skip_spaces(text + 1);
}

bool sgf_starts_tree(const char *text) {
    const char *node = first_node(text);
    return node && name_length(node) && *ascii_skip_spaces(node + name_length(node)) == '[';
}

/* In joined files, a game that was cut short must not swallow those after it. */
static bool game_goes_on(Input *input) {
    const char *text = input_ahead(input), *node = first_node(text);
    return *text && !(node && ascii_starts_with(node, "GM["));
}

static void scan_value(Input *input, Buffer *item) {
    for (input_take(input); game_goes_on(input);) {
        char c = input_take(input);
        if (c == ']') return;
        if (c == '\\' && (c = input_take(input)) == '\n') continue;
        buffer_add_char(item, c);
    }
}

/* A property with several values makes an item of each. */
static void scan_property(Input *input, Draft *draft, Buffer *item) {
    size_t length = name_length(input_ahead(input));
    item->length = 0;
    buffer_add(item, input->at, length);
    input_skip(input, length);
    int line = input->line;
    if (input_skip_spaces(input) != '[' && game_goes_on(input))
        draft_add_fault(draft, line, "the property %s has no [value]", buffer_text(item));
    for (; input_skip_spaces(input) == '['; item->length = length) {
        line = input->line;
        buffer_add_char(item, '[');
        scan_value(input, item);
        if (game_goes_on(input)) draft_add(draft, ITEM_PROPERTY, line, buffer_text(item));
    }
}

static void scan_sign(Input *input, Draft *draft) {
    int line = input->line;
    char c = input_peek(input);
    if (ascii_is_among(c, ";()"))
        draft_add(draft, c == ';' ? ITEM_NODE : c == '(' ? ITEM_OPEN : ITEM_CLOSE, line, "");
    else if (!draft->count || draft->items[draft->count - 1].kind != ITEM_FAULT)
        draft_add_fault(draft, line, "expected a property such as P0[Done], not '%s'",
                        text_excerpt((char[]){c, '\0'}).text);
    input_take(input);
}

bool sgf_scan_game(Input *input, Draft *draft) {
    while (input_peek(input) && !first_node(input_ahead(input))) input_take(input);
    if (!input_peek(input)) return false;
    draft->line = input->line;
    input_take(input);
    Buffer item = {0};
    while ((input_skip_spaces(input) != ')' || draft->depth) && game_goes_on(input)) {
        if (name_length(input->at))
            scan_property(input, draft, &item);
        else
            scan_sign(input, draft);
    }
    buffer_free(&item);
    if (input_peek(input) == ')')
        input_take(input);
    else
        draft_add_fault(draft, input->line, "the game from line %d has no closing )", draft->line);
    return true;
}

const char *sgf_value(const char *item, const char *name) {
    if (!ascii_starts_with(item, name)) return NULL;
    return item[strlen(name)] == '[' ? item + strlen(name) + 1 : NULL;
}
