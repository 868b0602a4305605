/* What json_write() writes, and Abstract Play's records. cJSON parses only whole texts, so it is
 * given one game at a time. */
#include "base/json.h"
#include "records/reading.h"
#include "records/writers.h"

#ifdef HAVE_CJSON

#include <cJSON.h>

#include "base/ascii.h"
#include "records/abstract_play.h"
#include "records/replay.h"
#include "records/setup.h"

typedef struct {
    const Reading *reading;
    Buffer value;
    Draft draft;
    int line;        /* where the game starts */
    bool has_header; /* the document in hand is Abstract Play's, with these parts */
    cJSON *header, *moves;
} JsonParser;

/* Takes the text of one value, by its brackets and quotes alone. */
static const char *take_value(JsonParser *parser) {
    Input *input = parser->reading->input;
    parser->value.length = 0;
    input_skip_spaces(input);
    parser->line = input->line;
    bool in_string = false;
    for (size_t depth = 0; input_peek(input);) {
        char c = input_peek(input);
        if (!in_string && !depth && ascii_is_among(c, ",:]}")) break;
        buffer_add_char(&parser->value, input_take(input));
        if (in_string && c == '\\') buffer_add_char(&parser->value, input_take(input));
        if (c == '"') in_string = !in_string;
        if (!in_string && (c == '[' || c == '{')) depth++;
        if (!in_string && (c == ']' || c == '}')) depth--;
    }
    return buffer_text(&parser->value);
}

static cJSON *parse_value(JsonParser *parser) {
    return cJSON_ParseWithOpts(take_value(parser), NULL, true);
}

static bool take_sign(JsonParser *parser, char sign) {
    return input_skip_spaces(parser->reading->input) == sign && input_take(parser->reading->input);
}

/* NULL if it is absent, or after a fault. */
static const cJSON *member(JsonParser *parser, const cJSON *object, const char *key, int type) {
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    if (!item || item->type == type) return item;
    if (!cJSON_IsNull(item))
        draft_add_fault(&parser->draft, parser->line, "\"%s\" must be %s", key,
                        type == cJSON_String  ? "a string"
                        : type == cJSON_Array ? "an array"
                                              : "an object");
    return NULL;
}

static bool add_member(JsonParser *parser, const cJSON *object, const char *key, ItemKind kind) {
    const cJSON *text = member(parser, object, key, cJSON_String);
    if (text) draft_add(&parser->draft, kind, parser->line, text->valuestring);
    return text;
}

static void add_line(JsonParser *parser, const cJSON *line) {
    if (!cJSON_IsArray(line))
        draft_add_fault(&parser->draft, parser->line, "\"moves\" and each variation are arrays");
    for (const cJSON *move = line ? line->child : NULL; move; move = move->next) {
        if (!add_member(parser, move, "move", ITEM_MOVE))
            draft_add_fault(&parser->draft, parser->line,
                            "a move is written {\"move\":\"Wd4,a1\"}");
        add_member(parser, move, "mark", ITEM_MARK);
        add_member(parser, move, "comment", ITEM_COMMENT);
        const cJSON *variations = member(parser, move, "variations", cJSON_Array);
        for (const cJSON *other = variations ? variations->child : NULL; other;
             other = other->next) {
            draft_add(&parser->draft, ITEM_OPEN, parser->line, "");
            add_line(parser, other);
            draft_add(&parser->draft, ITEM_CLOSE, parser->line, "");
        }
    }
}

static void add_tags(JsonParser *parser, const cJSON *game) {
    static const char *const FIELDS[][2] = {{"board", "Board"},
                                            {"variant", "Variant"},
                                            {"isolation", "Isolation"},
                                            {"start", "ZIP"},
                                            {"result", "Outcome"}};
    Draft *draft = &parser->draft;
    const cJSON *tags = member(parser, game, "tags", cJSON_Object);
    for (const cJSON *tag = tags ? tags->child : NULL; tag; tag = tag->next) {
        if (cJSON_IsString(tag))
            draft_add_tag(draft, parser->line, tag->string, tag->valuestring);
        else
            draft_add_fault(draft, parser->line, "a tag's value must be a string");
    }
    for (size_t i = 0; i < sizeof FIELDS / sizeof *FIELDS; i++) {
        const cJSON *text = member(parser, game, FIELDS[i][0], cJSON_String);
        if (text) draft_add_tag(draft, parser->line, FIELDS[i][1], text->valuestring);
    }
    ZertzResult result;
    const char *stated = tags_get(&draft->tags, "Outcome");
    if (*stated && !setup_parse_result(stated, &result))
        draft_add_fault(draft, parser->line, "a result is 1-0, 0-1, 1/2-1/2 or *, not '%s'",
                        text_excerpt(stated).text);
}

static void deliver(JsonParser *parser) {
    Draft *draft = &parser->draft;
    draft->dialect = DIALECT_PLAIN;
    if (!reading_broke_off(parser->reading)) replay_deliver(parser->reading, draft, draft->count);
    draft_drop(draft, draft->count);
}

static void read_game(JsonParser *parser) {
    cJSON *game = parse_value(parser);
    Draft *draft = &parser->draft;
    draft->line = parser->line;
    if (!cJSON_IsObject(game))
        draft_add_fault(draft, parser->line, "this game is not a well-formed JSON object");
    add_tags(parser, game);
    add_member(parser, game, "comment", ITEM_COMMENT);
    add_line(parser, cJSON_GetObjectItemCaseSensitive(game, "moves"));
    cJSON_Delete(game);
    deliver(parser);
}

static bool read_games(JsonParser *parser) {
    if (!take_sign(parser, '[')) return false;
    if (take_sign(parser, ']')) return true;
    do read_game(parser);
    while (!parser->reading->visit->stopped && take_sign(parser, ','));
    return take_sign(parser, ']');
}

static bool check_version(JsonParser *parser, Problem *problem) {
    cJSON *version = parse_value(parser);
    bool known = cJSON_IsNumber(version) && version->valuedouble == JSON_FORMAT_VERSION;
    cJSON_Delete(version);
    return known ||
           problem_set(problem, "this file is in format %s, and this version reads format %d",
                       text_excerpt(parser->value.bytes).text, JSON_FORMAT_VERSION);
}

static bool keep_value(JsonParser *parser, cJSON **kept) {
    cJSON_Delete(*kept);
    *kept = parse_value(parser);
    return parser->value.length > 0;
}

static bool read_member(JsonParser *parser, Problem *problem) {
    const char *key = take_value(parser);
    bool is_games = ascii_starts_with(key, "\"games\"");
    bool is_format = ascii_starts_with(key, "\"format\"");
    bool is_header = ascii_starts_with(key, "\"header\"");
    bool is_moves = ascii_starts_with(key, "\"moves\"");
    parser->has_header |= is_header;
    if (*key != '"' || !take_sign(parser, ':')) return false;
    if (is_games) return read_games(parser);
    if (is_header || is_moves)
        return keep_value(parser, is_header ? &parser->header : &parser->moves);
    return is_format ? check_version(parser, problem) : *take_value(parser) != '\0';
}

static bool read_members(JsonParser *parser, Problem *problem) {
    if (!take_sign(parser, '{')) return false;
    do {
        if (!read_member(parser, problem)) return false;
    } while (take_sign(parser, ','));
    return take_sign(parser, '}');
}

static bool read_document(JsonParser *parser, Problem *problem) {
    input_skip_spaces(parser->reading->input);
    int line = parser->reading->input->line;
    bool good = read_members(parser, problem);
    if (good && (parser->has_header || parser->moves)) {
        parser->draft.line = line;
        abstract_play_draft(&parser->draft, parser->header, parser->moves);
        deliver(parser);
    }
    cJSON_Delete(parser->header);
    cJSON_Delete(parser->moves);
    parser->header = parser->moves = NULL;
    parser->has_header = false;
    return good;
}

/* One, or an array of them, as in Abstract Play's archives. */
static bool read_documents(JsonParser *parser, Problem *problem) {
    if (!take_sign(parser, '[')) return read_document(parser, problem);
    do {
        if (!read_document(parser, problem)) return false;
    } while (!parser->reading->visit->stopped && take_sign(parser, ','));
    return take_sign(parser, ']');
}

void json_read(const Reading *reading) {
    JsonParser parser = {.reading = reading};
    Problem problem = {"this is not well-formed JSON of the form {\"format\":1,\"games\":[...]}, "
                       "nor Abstract Play's"};
    bool good = true;
    while (good && !reading->visit->stopped && input_skip_spaces(reading->input))
        good = read_documents(&parser, &problem);
    if (!good && !reading_broke_off(reading))
        reading_fault(reading, reading->input->line, "%s", problem.text);
    buffer_free(&parser.value);
    draft_free(&parser.draft);
}

#else

void json_read(const Reading *reading) {
    Problem problem;
    json_available(&problem);
    reading_fault(reading, 0, "%s", problem.text);
}

#endif
