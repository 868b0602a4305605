/* ZEN, and plain lists of moves, which are ZEN without tags and with titles. */
#include <stdlib.h>

#include "base/ascii.h"
#include "records/list_split.h"
#include "records/replay.h"
#include "records/zen_scan.h"

enum { MAX_LABEL = 80, MAX_TITLES = 1000 };

typedef struct {
    const Reading *reading;
    Draft draft;
    ZenToken token;
    ListSplit split;
    bool is_tagged; /* the game in hand is ZEN, and not a list */
    bool has_moves; /* or faults in their place */
    bool has_ended; /* but comments on the same line still belong to it */
    int last_tag_line;
} ZenParser;

static bool is_list(const ZenParser *parser) {
    return !parser->is_tagged && !parser->draft.depth && !parser->draft.overflowed;
}

/* Delivers the first `count` items as a game, unless they are only words. */
static void deliver(ZenParser *parser, int count) {
    Draft *draft = &parser->draft;
    bool is_game = parser->has_moves || draft->tags.count;
    if (is_game && !reading_broke_off(parser->reading))
        replay_deliver(parser->reading, draft, count, parser->is_tagged);
    draft_drop(draft, count);
    parser->split = (ListSplit){.line_start = draft->count};
    parser->is_tagged = parser->has_moves = parser->has_ended = false;
}

static void end_game(ZenParser *parser) {
    Draft *draft = &parser->draft;
    if (is_list(parser)) list_end_chunk(&parser->split, parser->reading, draft);
    if (draft->depth) {
        draft_add_fault(draft, parser->token.line, "a variation has no closing )");
        parser->has_moves = true;
    }
    deliver(parser, draft->count);
}

/* Something starts a game. Titles that no move has followed are the new game's. */
static void begin_game(ZenParser *parser) {
    if (!parser->has_moves && !parser->draft.tags.count) return;
    if (!is_list(parser) || parser->has_ended || !parser->has_moves) {
        end_game(parser);
        return;
    }
    list_end_chunk(&parser->split, parser->reading, &parser->draft);
    deliver(parser, parser->split.after_title ? parser->split.chunk_start : parser->draft.count);
}

static void take_tag(ZenParser *parser) {
    const ZenToken *token = &parser->token;
    bool repeats = *tags_get(&parser->draft.tags, token->tag) &&
                   (ascii_equal(token->tag, "ZIP") || token->line > parser->last_tag_line + 1);
    if (parser->has_moves || !parser->is_tagged || repeats) begin_game(parser);
    draft_add_tag(&parser->draft, token->line, token->tag, token->text);
    parser->is_tagged = true;
    parser->last_tag_line = token->line;
}

/* Numbers only tell where a list's games start: they may count plies, or pairs of them. */
static void take_number(ZenParser *parser, bool starts_line) {
    const ZenToken *token = &parser->token;
    if (!is_list(parser)) return;
    char *rest;
    long number = strtol(token->text, &rest, 10);
    bool is_dotted = *rest && !rest[1];
    bool is_first = number == 1 && (is_dotted || (!*rest && starts_line));
    if (is_first && parser->has_moves) begin_game(parser);
    if (number > 1 && is_dotted && !parser->has_moves && !parser->draft.tags.count) {
        draft_add_fault(&parser->draft, token->line, "the game starts at move %ld, and not at 1",
                        number);
        parser->has_moves = true;
    }
    draft_add(&parser->draft, ITEM_NUMBER, token->line, token->text);
}

static void take_result(ZenParser *parser, bool starts_line) {
    char next = zen_skip_blanks(parser->reading->input);
    bool is_bullet = starts_line && *parser->token.text == '*' && ascii_is_letter(next);
    if (is_bullet || (parser->draft.depth && next == ')')) return;
    draft_add(&parser->draft, ITEM_RESULT, parser->token.line, parser->token.text);
    parser->has_ended = true;
}

static void take_token(ZenParser *parser, bool starts_line) {
    const ZenToken *token = &parser->token;
    if (parser->has_ended && (token->tag || token->kind != ITEM_COMMENT)) end_game(parser);
    if (token->tag) {
        take_tag(parser);
    } else if (token->kind == ITEM_NUMBER) {
        take_number(parser, starts_line);
    } else if (token->kind == ITEM_RESULT) {
        take_result(parser, starts_line);
    } else {
        draft_add(&parser->draft, token->kind, token->line, token->text);
        parser->has_moves |= token->kind == ITEM_MOVE;
    }
}

static void take_title(ZenParser *parser) {
    Input *input = parser->reading->input;
    Buffer *title = &parser->token.buffer;
    list_end_chunk(&parser->split, parser->reading, &parser->draft);
    title->length = 0;
    while (input_peek(input) && input_peek(input) != '\n')
        buffer_add_char(title, input_take(input));
    /* A text with no game in it is not a game that passes a limit. */
    if (parser->draft.count < MAX_TITLES || parser->has_moves)
        draft_add(&parser->draft, ITEM_COMMENT, input->line, buffer_text(title));
    parser->split.after_title = true;
}

/* A position in ZIP may lead a line, as `--to zip` writes it. */
static bool take_position(ZenParser *parser) {
    Input *input = parser->reading->input;
    char line[2 * ZERTZ_POSITION_SIZE];
    snprintf(line, sizeof line, "%.*s", (int)strcspn(input_ahead(input), "\n"), input->at);
    int length = 0;
    (void)sscanf(line, "%*s %*[0-9]/%*[0-9]/%*[0-9] %*[0-9]/%*[0-9]/%*[0-9] %*s %*s%n", &length);
    if (!length) return false;
    line[length] = '\0';
    text_tidy(line);
    begin_game(parser);
    draft_add_tag(&parser->draft, input->line, "ZIP", line);
    input_skip(input, (size_t)length);
    return true;
}

/* Such as "Moves:" or "Alice:", before moves on the same line. */
static void skip_label(Input *input) {
    const char *at = input_ahead(input);
    char label[MAX_LABEL];
    size_t length = strcspn(at, ":{([\n");
    if (at[length] != ':' || length >= sizeof label || !ascii_is_letter(*at)) return;
    snprintf(label, sizeof label, "%.*s", (int)length, at);
    if (zen_is_prose(label)) input_skip(input, length + 1);
}

static void read_line(ZenParser *parser) {
    Input *input = parser->reading->input;
    char first = zen_skip_blanks(input);
    if (is_list(parser) && first == '\n')
        list_end_chunk(&parser->split, parser->reading, &parser->draft);
    else if (is_list(parser) && !take_position(parser) && zen_is_prose(input_ahead(input)))
        take_title(parser);
    else if (is_list(parser))
        skip_label(input);
    for (bool starts_line = true; zen_skip_blanks(input) != '\n' && zen_scan(input, &parser->token);
         starts_line = false)
        take_token(parser, starts_line);
    if (parser->has_ended) end_game(parser);
    if (is_list(parser)) list_end_line(&parser->split, parser->reading, &parser->draft);
    input_take(input);
}

void zen_read(const Reading *reading) {
    ZenParser parser = {.reading = reading};
    while (input_peek(reading->input) && !reading->visit->stopped) read_line(&parser);
    if (parser.is_tagged && parser.has_moves && !parser.draft.depth)
        reading_warn(reading, parser.token.line, "no result ends this game: is the file whole?");
    parser.has_moves |= draft_count(&parser.draft, ITEM_FAULT, 0, parser.draft.count) > 0;
    end_game(&parser);
    draft_free(&parser.draft);
    buffer_free(&parser.token.buffer);
}
