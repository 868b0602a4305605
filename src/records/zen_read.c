/* ZEN, and plain lists of moves, which are ZEN without tags and with titles. */
#include <stdlib.h>

#include "base/ascii.h"
#include "records/list_split.h"
#include "records/list_words.h"
#include "records/zen_scan.h"
#include "records/zen_tags.h"

enum { MAX_LABEL = 80, MAX_TITLES = 1000 };

typedef struct {
    const Reading *reading;
    Draft draft;
    ZenToken token;
    ListSplit split;
    bool is_tagged;      /* the game in hand is ZEN, and not a list */
    bool has_moves;      /* or faults in their place */
    bool has_ended;      /* but comments on the same line still belong to it */
    bool was_broken_off; /* by a word such as "resign", which a result may still follow */
    bool is_in_heading;  /* which no game has followed yet */
    bool follows_blank_line;
    int last_tag_line;
    long last_number;
} ZenParser;

static bool is_list(const ZenParser *parser) {
    return !parser->is_tagged && !parser->draft.depth && !parser->draft.overflowed;
}

/* Delivers the first `count` items as a game, unless they are only words. */
static void deliver(ZenParser *parser, int count) {
    Draft *draft = &parser->draft;
    bool is_game = parser->has_moves || draft->tags.count;
    if (parser->is_tagged) draft->dialect = zen_tags_interpret(&draft->tags);
    if (is_game && !reading_broke_off(parser->reading))
        replay_deliver(parser->reading, draft, count);
    draft_drop(draft, count);
    list_restart(&parser->split, draft);
    parser->is_tagged = parser->has_moves = parser->has_ended = false;
    parser->was_broken_off = parser->is_in_heading = false;
    parser->last_number = 0;
}

static void end_game(ZenParser *parser) {
    Draft *draft = &parser->draft;
    if (is_list(parser)) {
        list_end_chunk(&parser->split, parser->reading, draft);
        list_warn_of_title(&parser->split, parser->reading, draft);
    }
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
    ListSplit *split = &parser->split;
    list_end_chunk(split, parser->reading, &parser->draft);
    deliver(parser, split->after_title && split->moves ? split->chunk_start : parser->draft.count);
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
    parser->last_number = number;
}

static void take_result(ZenParser *parser, bool starts_line) {
    char next = zen_skip_blanks(parser->reading->input);
    bool is_bullet = starts_line && *parser->token.text == '*' && ascii_is_letter(next);
    if (is_bullet || (parser->draft.depth && next == ')')) return;
    draft_add(&parser->draft, ITEM_RESULT, parser->token.line, parser->token.text);
    parser->has_ended = true;
}

static void take_item(ZenParser *parser) {
    const ZenToken *token = &parser->token;
    if (*token->mark) draft_add(&parser->draft, ITEM_MARK, token->line, token->mark);
    if (!*token->mark || *token->text)
        draft_add(&parser->draft, token->kind, token->line, token->text);
    parser->has_moves |= token->kind == ITEM_MOVE;
    parser->was_broken_off |= !parser->draft.depth && parser->has_moves &&
                              token->kind >= ITEM_RESIGNATION && token->kind <= ITEM_ABANDONMENT;
}

static void take_token(ZenParser *parser, bool starts_line) {
    const ZenToken *token = &parser->token;
    if (parser->has_ended && (token->tag || token->kind != ITEM_COMMENT)) end_game(parser);
    bool goes_on = !token->tag && !parser->draft.depth && token->kind == ITEM_MOVE;
    if (parser->was_broken_off && goes_on) begin_game(parser);
    if (token->tag) {
        take_tag(parser);
    } else if (token->kind == ITEM_NUMBER) {
        take_number(parser, starts_line);
    } else if (token->kind == ITEM_RESULT) {
        take_result(parser, starts_line);
    } else {
        take_item(parser);
    }
}

static void take_words(ZenParser *parser) {
    Input *input = parser->reading->input;
    Buffer *words = &parser->token.buffer;
    list_end_chunk(&parser->split, parser->reading, &parser->draft);
    words->length = 0;
    while (input_peek(input) && input_peek(input) != '\n')
        buffer_add_char(words, input_take(input));
    if (list_words_name_cell(buffer_text(words))) {
        draft_add_fault(&parser->draft, input->line,
                        "'%s' is not a move: write a placement as Wd4,a1 and a jump as xd1Gd3, or "
                        "start a remark with #",
                        text_excerpt(words->bytes).text);
        parser->has_moves = true;
        parser->split.after_title |= parser->follows_blank_line;
        return;
    }
    /* A text with no game in it is not a game that passes a limit. */
    if (parser->draft.count < MAX_TITLES || parser->has_moves)
        draft_add(&parser->draft, ITEM_COMMENT, input->line, words->bytes);
    parser->split.after_title = true;
}

/* A line such as "37 Blitz" holds for the games after it, up to the next heading. */
static bool take_heading(ZenParser *parser) {
    Input *input = parser->reading->input;
    const char *line = input_ahead(input);
    AssumedRules rules =
        parser->is_in_heading && !parser->has_moves ? parser->draft.heading : (AssumedRules){0};
    if (!list_words_name_rules(line, &rules)) return false;
    if (parser->last_number && strtol(line, NULL, 10) - 1 == parser->last_number) return false;
    begin_game(parser);
    parser->draft.heading = rules;
    parser->is_in_heading = true;
    input_skip(input, strcspn(line, "\n"));
    return true;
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
    if (zen_is_prose(label) && !list_words_name_cell(label)) input_skip(input, length + 1);
}

/* "Draw" ends a game only if one has begun. */
static bool is_words(const ZenParser *parser, const char *line) {
    bool has_begun = parser->has_moves || parser->draft.tags.count;
    return zen_is_prose(line) || (!has_begun && zen_kind_of_ending(line) != ITEM_MOVE);
}

/* Takes what is not tokens from the start of a list's line. */
static void start_list_line(ZenParser *parser) {
    Input *input = parser->reading->input;
    if (input_peek(input) == '\n')
        list_end_chunk(&parser->split, parser->reading, &parser->draft);
    else if (take_heading(parser))
        return;
    else if (!take_position(parser) && is_words(parser, input_ahead(input)))
        take_words(parser);
    else
        skip_label(input);
}

static void read_line(ZenParser *parser) {
    Input *input = parser->reading->input;
    bool is_blank = zen_skip_blanks(input) == '\n';
    if (is_list(parser)) start_list_line(parser);
    parser->follows_blank_line = is_blank;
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
    if (parser.is_tagged && parser.has_moves && !parser.draft.depth && !parser.was_broken_off)
        reading_warn(reading, parser.token.line, "no result ends this game: is the file whole?");
    parser.has_moves |= draft_count(&parser.draft, ITEM_FAULT, 0, parser.draft.count) > 0;
    end_game(&parser);
    draft_free(&parser.draft);
    buffer_free(&parser.token.buffer);
}
