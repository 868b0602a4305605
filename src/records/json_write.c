#include "records/writers.h"

#ifdef HAVE_CJSON

#include <cJSON.h>

#include "records/setup.h"

bool json_is_built_in(Problem *problem) {
    (void)problem;
    return true;
}

static void add_text(cJSON *object, const char *key, const char *text) {
    allocated(cJSON_AddStringToObject(object, key, text));
}

static cJSON *append(cJSON *array, cJSON *item) {
    cJSON_AddItemToArray(array, allocated(item));
    return item;
}

static bool add_line(cJSON *line, const RecordNode *node, int depth, Problem *problem) {
    if (!writers_check_depth(depth, problem)) return false;
    for (; node; node = node->child) {
        cJSON *move = append(line, cJSON_CreateObject());
        add_text(move, "move", node->move);
        if (*node->mark) add_text(move, "mark", node->mark);
        if (node->comment) add_text(move, "comment", node->comment);
        const RecordNode *other = record_variations(node);
        cJSON *variations = other ? cJSON_AddArrayToObject(move, "variations") : NULL;
        for (; other; other = other->sibling)
            if (!add_line(append(variations, cJSON_CreateArray()), other, depth + 1, problem))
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
    cJSON *game = allocated(cJSON_CreateObject());
    describe(game, record);
    bool good = add_line(cJSON_AddArrayToObject(game, "moves"), record->root->child, 0, problem);
    char *text = allocated(cJSON_PrintUnformatted(game));
    fputs(text, out);
    cJSON_free(text);
    cJSON_Delete(game);
    return good;
}

#else

bool json_is_built_in(Problem *problem) {
    return problem_set(problem, "JSON needs cJSON: install libcjson-dev, and build again");
}

bool json_write(FILE *out, const Record *record, Problem *problem) {
    (void)out, (void)record;
    return json_is_built_in(problem);
}

#endif
