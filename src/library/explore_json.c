#include "library/explore.h"

#ifdef HAVE_CJSON

#include <math.h>

#include "library/day.h"

enum { EXPLORE_JSON_FORMAT = 1 };

static void add_counts(cJSON *object, const ResultCounts *counts, Verdict verdict) {
    cJSON_AddNumberToObject(object, "games", (double)counts->games);
    cJSON_AddNumberToObject(object, "wins", (double)counts->wins);
    cJSON_AddNumberToObject(object, "draws", (double)counts->draws);
    cJSON_AddNumberToObject(object, "losses", (double)counts->losses);
    double score = round(1000 * counts_score(counts)) / 1000;
    cJSON_AddItemToObject(object, "score",
                          score < 0 ? cJSON_CreateNull() : cJSON_CreateNumber(score));
    const char *proven = explore_verdict_name(verdict);
    cJSON_AddItemToObject(object, "proven",
                          proven ? cJSON_CreateString(proven) : cJSON_CreateNull());
}

void found_game_json(const FoundGame *game, void *context) {
    cJSON *object = json_append_object(context);
    cJSON_AddNumberToObject(object, "id", (double)game->id);
    cJSON_AddItemToObject(object, "players", cJSON_CreateStringArray(game->names, 2));
    cJSON_AddStringToObject(object, "date", day_text(game->day).text);
    cJSON_AddStringToObject(object, "board", game->board);
    cJSON_AddStringToObject(object, "result", record_result_name(game->result));
    cJSON_AddNumberToObject(object, "plies", game->plies);
    cJSON_AddNumberToObject(object, "ply", game->ply);
}

cJSON *exploration_json(Library *library, const Exploration *exploration, int64_t latest) {
    cJSON *document = json_document(EXPLORE_JSON_FORMAT);
    const ZertzGame *game = exploration->filter.position;
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(game, zip);
    cJSON_AddStringToObject(document, "board", zertz_game_rule(game, ZERTZ_RULE_BOARD));
    cJSON_AddStringToObject(document, "position", zip);
    add_counts(document, &exploration->counts, exploration->verdict);
    cJSON *moves = cJSON_AddArrayToObject(document, "moves");
    for (int i = 0; i < exploration->count; i++) {
        const ExploredMove *move = &exploration->moves[i];
        cJSON *object = json_append_object(moves);
        cJSON_AddStringToObject(object, "move", move->token);
        add_counts(object, &move->counts, move->verdict);
    }
    cJSON *games = cJSON_AddArrayToObject(document, "latest");
    if (exploration->counts.games)
        find_games(library, &exploration->filter, latest, found_game_json, games);
    return document;
}

#endif
