#include "review/explain.h"

#ifdef HAVE_CJSON

#include <stdlib.h>

#include "notation/letters.h"
#include "review/review.h"

static void add_and_free(cJSON *object, const char *key, char *text) {
    cJSON_AddStringToObject(object, key, text);
    free(text);
}

static void add_cells(cJSON *object, const char *key, Board board, Bits cells) {
    cJSON *list = cJSON_AddArrayToObject(object, key);
    FOR_EACH_CELL (cell, cells)
        json_append(list, cJSON_CreateString(letters_of_cell(board, cell).text));
}

static void add_marbles(cJSON *object, const char *key, Marbles marbles) {
    cJSON_AddItemToObject(object, key, cJSON_CreateIntArray(marbles.of, COLOURS));
}

static void add_step(cJSON *steps, const Combination *combination, int index) {
    const CombinationStep *step = &combination->steps[index];
    cJSON *object = json_append_object(steps);
    cJSON_AddStringToObject(object, "move", step->token);
    add_and_free(object, "text", explain_step(combination, index));
    add_marbles(object, "takes", step->marbles);
    add_cells(object, "target", combination->board, step->target);
    add_cells(object, "moat", combination->board, step->moat);
}

cJSON *themes_json(Themes themes) {
    cJSON *list = cJSON_CreateArray();
    for (Theme theme = 0; theme < THEMES; theme++)
        if (themes_have(themes, theme)) json_append(list, cJSON_CreateString(theme_name(theme)));
    return list;
}

cJSON *explain_json(const Combination *combination, const char *const names[2]) {
    cJSON *object = json_object();
    cJSON_AddNumberToObject(object, "winner", combination->winner + 1);
    add_and_free(object, "text", explain_whole(combination, names));
    cJSON_AddItemToObject(object, "themes", themes_json(combination->themes));
    add_cells(object, "blocks", combination->board, combination->blocks);
    add_marbles(object, "lacking",
                marbles_lacking(combination->end, opponent_of(combination->winner)));
    cJSON *steps = cJSON_AddArrayToObject(object, "steps");
    for (int i = 0; i < combination->count; i++) add_step(steps, combination, i);
    return object;
}

#endif
