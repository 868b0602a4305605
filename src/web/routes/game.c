/* /api/v1/game: all that the page must know of a position, so that it needs no rules. */
#include "base/memory.h"
#include "records/table_record.h"
#include "web/routes/fields.h"
#include "web/routes/routes.h"

static void add_cells(cJSON *answer, const ZertzGame *game) {
    cJSON *cells = cJSON_AddObjectToObject(answer, "cells");
    for (char name[] = "a1"; zertz_game_cell(game, name); name[0]++, name[1] = '1')
        for (char content; (content = zertz_game_cell(game, name)); name[1]++)
            cJSON_AddStringToObject(cells, name, (char[]){content, '\0'});
}

static cJSON *marbles_of(const ZertzGame *game, ZertzOwner owner) {
    int counts[] = {zertz_game_marbles(game, owner, ZERTZ_WHITE),
                    zertz_game_marbles(game, owner, ZERTZ_GREY),
                    zertz_game_marbles(game, owner, ZERTZ_BLACK)};
    return cJSON_CreateIntArray(counts, ZERTZ_BLACK + 1);
}

static void add_marbles(cJSON *answer, const ZertzGame *game) {
    cJSON_AddItemToObject(answer, "pool", marbles_of(game, ZERTZ_POOL));
    cJSON *captures = cJSON_AddArrayToObject(answer, "captures");
    cJSON_AddItemToArray(captures, marbles_of(game, ZERTZ_PLAYER1));
    cJSON_AddItemToArray(captures, marbles_of(game, ZERTZ_PLAYER2));
    cJSON *goals = cJSON_AddArrayToObject(answer, "goals");
    for (ZertzColour colour = ZERTZ_WHITE; colour <= ZERTZ_BLACK; colour++)
        cJSON_AddItemToArray(goals, cJSON_CreateNumber(zertz_game_goal(game, colour)));
    cJSON_AddNumberToObject(answer, "goalOfEach", zertz_game_goal_of_each(game));
}

static bool add_move(const char *move, void *list) {
    return cJSON_AddItemToArray(list, cJSON_CreateString(move));
}

static void add_last_move(cJSON *answer, const ZertzGame *game) {
    const char *last = zertz_game_move(game, zertz_game_length(game) - 1);
    if (!last) return;
    cJSON_AddStringToObject(answer, "last", last);
    ZertzGame *before = allocated(zertz_game_copy(game));
    zertz_game_undo(before);
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(before, zip);
    cJSON_AddStringToObject(answer, "before", zip);
    zertz_game_free(before);
}

static cJSON *describe(const ZertzGame *game, ZertzResult result) {
    cJSON *answer = fields_of_position(game);
    add_cells(answer, game);
    add_marbles(answer, game);
    add_last_move(answer, game);
    cJSON_AddNumberToObject(answer, "turn", zertz_game_turn(game));
    cJSON_AddStringToObject(answer, "result", RESULT_NAMES[result]);
    return answer;
}

static cJSON *answer_for_game(const cJSON *request, ZertzGame *game, Problem *problem) {
    if (!fields_moves(request, game, problem)) return NULL;
    cJSON *answer = describe(game, zertz_game_result(game));
    zertz_game_moves(game, add_move, cJSON_AddArrayToObject(answer, "legal"));
    return answer;
}

static void add_plain_game(cJSON *object, const char *key, const ZertzTable *table, bool demanded) {
    ZertzGame *game = zertz_table_plain_game(table, demanded);
    if (game) cJSON_AddItemToObject(object, key, fields_of_game(game));
    zertz_game_free(game);
}

/* What a record of the plain game needs, for `zertz play` to take the table up again. */
static void add_tags(cJSON *object, const ZertzTable *table) {
    Record *record = table_to_record(table);
    cJSON *tags = cJSON_AddObjectToObject(object, "tags");
    for (int i = 0; i < record->tags.count; i++)
        cJSON_AddStringToObject(tags, record->tags.items[i].name, record->tags.items[i].value);
    record_free(record);
}

/* The scores are those of the two plain games, which the page has had searched. */
static bool weigh_demand(const cJSON *request, const ZertzTable *table, bool *better,
                         Problem *problem) {
    static const char *const KEYS[] = {"mate", "cp", "demandedMate", "demandedCp"};
    int64_t scores[4] = {0};
    for (int i = 0; i < 4; i++)
        if (!field_integer(request, KEYS[i], -INT32_MAX, INT32_MAX, &scores[i], problem))
            return false;
    *better = zertz_table_should_demand(table, scores[0], scores[1], scores[2], scores[3]);
    return true;
}

static cJSON *describe_table(const ZertzTable *table, bool should_demand) {
    static const char *const STATES[] = {"free",        "may-demand", "must-jump",
                                         "holds-white", "holds-grey", "holds-black"};
    cJSON *answer = describe(zertz_table_game(table), zertz_table_result(table));
    zertz_table_moves(table, add_move, cJSON_AddArrayToObject(answer, "legal"));
    cJSON *details = cJSON_AddObjectToObject(answer, "table");
    cJSON_AddStringToObject(details, "state", STATES[zertz_table_state(table)]);
    cJSON_AddItemToObject(details, "standing", fields_of_game(zertz_table_game(table)));
    add_plain_game(details, "plain", table, false);
    add_plain_game(details, "demanded", table, true);
    add_tags(details, table);
    cJSON_AddBoolToObject(details, "shouldDemand", should_demand);
    return answer;
}

static cJSON *answer_for_table(const cJSON *request, const ZertzGame *start, Problem *problem) {
    ZertzTable *table = allocated(zertz_table_new(start));
    bool should_demand;
    bool valid = fields_events(request, table, problem) &&
                 weigh_demand(request, table, &should_demand, problem);
    cJSON *answer = valid ? describe_table(table, should_demand) : NULL;
    zertz_table_free(table);
    return answer;
}

Response route_game(const Call *call) {
    Problem problem;
    ZertzGame *game = allocated(zertz_game_new());
    bool at_table = false;
    cJSON *answer = NULL;
    if (fields_start(call->json, game, &problem) &&
        field_flag(call->json, "table", &at_table, &problem))
        answer = at_table ? answer_for_table(call->json, game, &problem)
                          : answer_for_game(call->json, game, &problem);
    zertz_game_free(game);
    return answer ? response_json(answer) : response_error(HTTP_BAD_REQUEST, "%s", problem.text);
}
