/* /api/v1/openings: what is proven of the first move. */
#include <stdlib.h>

#include "prove/openings/survey.h"
#include "web/server/fields.h"
#include "web/server/routes.h"

typedef struct {
    cJSON *moves, *table, *lines;
} Findings;

static void add_first_move(const char *move, const char *result, bool listed, void *context) {
    Findings *findings = context;
    cJSON_AddStringToObject(findings->moves, move, result);
    if (listed) cJSON_AddItemToArray(findings->table, cJSON_CreateString(move));
}

static void add_line(const char *moves, void *context) {
    cJSON *line = cJSON_CreateArray();
    char *words = formatted("%s", moves);
    for (char *rest = words; *rest;)
        cJSON_AddItemToArray(line, cJSON_CreateString(text_next_word(&rest)));
    free(words);
    cJSON_AddItemToArray(((Findings *)context)->lines, line);
}

static cJSON *survey(const ZertzGame *game) {
    cJSON *answer = allocated(cJSON_CreateObject());
    Findings findings;
    findings.moves = cJSON_AddObjectToObject(answer, "moves");
    findings.table = cJSON_AddArrayToObject(answer, "table");
    findings.lines = cJSON_AddArrayToObject(answer, "lines");
    const char *result = openings_survey(game, &(Surveyor){add_first_move, add_line, &findings});
    if (result) cJSON_AddStringToObject(answer, "result", result);
    return answer;
}

Reply route_openings(const Call *call) {
    Problem problem;
    ZertzGame *game = allocated(zertz_game_new());
    bool valid =
        fields_start(call->json, game, &problem) && fields_moves(call->json, game, &problem);
    Reply reply =
        valid ? reply_json(survey(game)) : reply_error(MHD_HTTP_BAD_REQUEST, "%s", problem.text);
    zertz_game_free(game);
    return reply;
}
