#include "base/json.h"
#include "base/memory.h"
#include "records/writers.h"

#ifdef HAVE_CJSON

#include "records/setup.h"

static void add_text(cJSON *object, const char *key, const char *text) {
    allocated(cJSON_AddStringToObject(object, key, text));
}

static bool add_line(cJSON *line, const RecordNode *node, int depth, Problem *problem) {
    if (!writers_check_depth(depth, problem)) return false;
    for (; node; node = node->child) {
        cJSON *move = json_append_object(line);
        add_text(move, "move", node->move);
        if (*node->mark) add_text(move, "mark", node->mark);
        if (node->comment) add_text(move, "comment", node->comment);
        const RecordNode *other = record_variations(node);
        cJSON *variations = other ? cJSON_AddArrayToObject(move, "variations") : NULL;
        for (; other; other = other->sibling)
            if (!add_line(json_append(variations, cJSON_CreateArray()), other, depth + 1, problem))
                return false;
    }
    return true;
}

static void describe(cJSON *game, const Record *record) {
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(record->start, zip);
    add_text(game, "board", zertz_game_rule(record->start, ZERTZ_RULE_BOARD));
    add_text(game, "variant", zertz_game_rule(record->start, ZERTZ_RULE_VARIANT));
    add_text(game, "isolation", zertz_game_rule(record->start, ZERTZ_RULE_ISOLATION));
    add_text(game, "start", zip);
    add_text(game, "result", record_result_name(record->result));
    cJSON *tags = cJSON_AddObjectToObject(game, "tags");
    for (int i = 0; i < record->tags.count; i++)
        if (!setup_owns_tag(record->tags.items[i].name))
            add_text(tags, record->tags.items[i].name, record->tags.items[i].value);
    if (record->root->comment) add_text(game, "comment", record->root->comment);
}

bool json_write(FILE *out, const Record *record, Problem *problem) {
    cJSON *game = json_object();
    describe(game, record);
    bool good = add_line(cJSON_AddArrayToObject(game, "moves"), record->root->child, 0, problem);
    json_print(out, game, false);
    return good;
}

#else

bool json_write(FILE *out, const Record *record, Problem *problem) {
    (void)out, (void)record;
    return json_available(problem);
}

#endif
