#include "web/routes/fields.h"

#include "base/json.h"
#include "base/memory.h"
#include <inttypes.h>

const char *const RESULT_NAMES[] = {"none", "p1win", "p2win", "draw"};

static const char *const RULE_KEYS[] = {
    [ZERTZ_RULE_BOARD] = "board",
    [ZERTZ_RULE_VARIANT] = "variant",
    [ZERTZ_RULE_ISOLATION] = "isolation",
};

static const cJSON *field(const cJSON *object, const char *key) {
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsNull(value) ? NULL : value;
}

bool field_text(const cJSON *object, const char *key, const char **out, Problem *problem) {
    const cJSON *value = field(object, key);
    if (!value) return true;
    if (!cJSON_IsString(value)) return problem_set(problem, "'%s' must be a string", key);
    *out = value->valuestring;
    return true;
}

bool field_flag(const cJSON *object, const char *key, bool *out, Problem *problem) {
    const cJSON *value = field(object, key);
    if (!value) return true;
    if (!cJSON_IsBool(value)) return problem_set(problem, "'%s' must be true or false", key);
    *out = cJSON_IsTrue(value);
    return true;
}

bool field_integer(const cJSON *object, const char *key, int64_t least, int64_t most, int64_t *out,
                   Problem *problem) {
    const cJSON *value = field(object, key);
    if (!value) return true;
    double number = value->valuedouble;
    if (!cJSON_IsNumber(value) || !(number >= (double)least && number <= (double)most) ||
        number != (double)(int64_t)number)
        return problem_set(problem, "'%s' must be a whole number from %" PRId64 " to %" PRId64, key,
                           least, most);
    *out = (int64_t)number;
    return true;
}

bool field_texts(const cJSON *object, const char *key, int most, const cJSON **out,
                 Problem *problem) {
    const cJSON *list = field(object, key), *item;
    if (!list) return true;
    bool fits = cJSON_IsArray(list) && cJSON_GetArraySize(list) <= most;
    cJSON_ArrayForEach(item, list) fits = fits && cJSON_IsString(item);
    if (!fits) return problem_set(problem, "'%s' must be a list of at most %d strings", key, most);
    *out = list;
    return true;
}

static bool refused(const ZertzGame *game, Problem *problem) {
    return problem_set(problem, "%s", zertz_game_error(game));
}

bool fields_start(const cJSON *request, ZertzGame *game, Problem *problem) {
    for (ZertzRule rule = ZERTZ_RULE_BOARD; rule <= ZERTZ_RULE_ISOLATION; rule++) {
        const char *value = NULL;
        if (!field_text(request, RULE_KEYS[rule], &value, problem)) return false;
        if (value && !zertz_game_set_rule(game, rule, value)) return refused(game, problem);
    }
    const char *position = NULL;
    if (!field_text(request, "position", &position, problem)) return false;
    return !position || zertz_game_set_position(game, position) || refused(game, problem);
}

static bool not_one(const cJSON *entry, Problem *problem) {
    return problem_set(problem, "expected one move, such as Wd4,a1 or xd1Gd3, not '%s'",
                       text_excerpt(entry->valuestring).text);
}

bool fields_moves(const cJSON *request, ZertzGame *game, Problem *problem) {
    const cJSON *moves = NULL, *move;
    if (!field_texts(request, "moves", MAX_GAME_LENGTH, &moves, problem)) return false;
    cJSON_ArrayForEach(move, moves) {
        int length = zertz_game_length(game);
        if (!zertz_game_play(game, move->valuestring)) return refused(game, problem);
        if (zertz_game_length(game) != length + 1) return not_one(move, problem);
    }
    return true;
}

bool fields_events(const cJSON *request, ZertzTable *table, Problem *problem) {
    const cJSON *events = NULL, *event;
    if (!field_texts(request, "moves", MAX_GAME_LENGTH, &events, problem)) return false;
    cJSON_ArrayForEach(event, events) {
        int length = zertz_table_length(table);
        if (!zertz_table_play(table, event->valuestring))
            return problem_set(problem, "%s", zertz_table_error(table));
        if (zertz_table_length(table) != length + 1) return not_one(event, problem);
    }
    return true;
}

cJSON *fields_of_position(const ZertzGame *game) {
    cJSON *fields = json_object();
    for (ZertzRule rule = ZERTZ_RULE_BOARD; rule <= ZERTZ_RULE_ISOLATION; rule++)
        cJSON_AddStringToObject(fields, RULE_KEYS[rule], zertz_game_rule(game, rule));
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(game, zip);
    cJSON_AddStringToObject(fields, "position", zip);
    return fields;
}

cJSON *fields_of_game(const ZertzGame *game) {
    ZertzGame *start = allocated(zertz_game_copy(game));
    while (zertz_game_undo(start)) continue;
    cJSON *fields = fields_of_position(start), *moves = cJSON_AddArrayToObject(fields, "moves");
    zertz_game_free(start);
    for (int i = 0; i < zertz_game_length(game); i++)
        cJSON_AddItemToArray(moves, cJSON_CreateString(zertz_game_move(game, i)));
    return fields;
}

char *fields_join(const cJSON *texts) {
    char *joined;
    size_t size;
    FILE *out = allocated(open_memstream(&joined, &size));
    for (const cJSON *text = texts->child; text; text = text->next)
        fprintf(out, "%s%s", text->valuestring, text->next ? " " : "");
    fclose(out);
    return allocated(joined);
}
