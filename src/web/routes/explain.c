/* /api/v1/explain: how a winning line works. */
#include <stdlib.h>

#include "base/memory.h"
#include "review/explain.h"
#include "web/routes/fields.h"
#include "web/routes/routes.h"

enum { MOST_PLIES = 256 };

static Combination *read_combination(const cJSON *request, ZertzGame *game, Problem *problem) {
    const cJSON *moves = NULL;
    if (!fields_start(request, game, problem) || !fields_moves(request, game, problem) ||
        !field_texts(request, "line", MOST_PLIES, &moves, problem))
        return NULL;
    char *line = moves ? fields_join(moves) : formatted("%s", "");
    Combination *combination = combination_new(game, line);
    if (!combination)
        problem_set(problem, "%s",
                    zertz_game_play(game, line) ? "'line' does not end in a win"
                                                : zertz_game_error(game));
    free(line);
    return combination;
}

Response route_explain(const Call *call) {
    Problem problem;
    ZertzGame *game = allocated(zertz_game_new());
    Combination *combination = read_combination(call->json, game, &problem);
    zertz_game_free(game);
    if (!combination) return response_error(HTTP_BAD_REQUEST, "%s", problem.text);
    const char *names[2];
    names[combination->winner] = "The winner";
    names[!combination->winner] = "The defender";
    Response response = response_json(explain_json(combination, names));
    combination_free(combination);
    return response;
}
