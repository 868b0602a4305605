/* /api/v1/openings: what is proven of the first move. */
#include <stdlib.h>

#include "api/game.h"
#include "base/json.h"
#include "base/memory.h"
#include "book/first_moves.h"
#include "review/choices.h"
#include "web/routes/fields.h"
#include "web/routes/routes.h"

typedef struct {
    cJSON *moves, *table, *lines;
} OpeningLists;

static void add_first_move(const char *move, const char *result, bool listed, void *context) {
    OpeningLists *lists = context;
    cJSON_AddStringToObject(lists->moves, move, result);
    if (listed) cJSON_AddItemToArray(lists->table, cJSON_CreateString(move));
}

static void add_line(const char *moves, void *context) {
    cJSON *line = cJSON_CreateArray();
    char *words = formatted("%s", moves);
    for (char *rest = words; *rest;)
        cJSON_AddItemToArray(line, cJSON_CreateString(text_next_word(&rest)));
    free(words);
    cJSON_AddItemToArray(((OpeningLists *)context)->lines, line);
}

static cJSON *describe(const ZertzGame *game) {
    cJSON *answer = json_object();
    OpeningLists lists;
    lists.moves = cJSON_AddObjectToObject(answer, "moves");
    lists.table = cJSON_AddArrayToObject(answer, "table");
    lists.lines = cJSON_AddArrayToObject(answer, "lines");
    const char *result =
        first_moves_describe(history_now(&game->history), game->board,
                             &(FirstMoveVisitor){add_first_move, add_line, &lists});
    if (result) cJSON_AddStringToObject(answer, "result", result);
    cJSON_AddBoolToObject(answer, "lost", choices_in_table(game) == PROVEN_LOSS);
    return answer;
}

Response route_openings(const Call *call) {
    Problem problem;
    ZertzGame *game = allocated(zertz_game_new());
    bool valid =
        fields_start(call->json, game, &problem) && fields_moves(call->json, game, &problem);
    Response response = valid ? response_json(describe(game))
                              : response_error(HTTP_BAD_REQUEST, "%s", problem.text);
    zertz_game_free(game);
    return response;
}
