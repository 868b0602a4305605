#include "web/server/search_request.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "web/server/fields.h"

enum { MAX_LISTED_MOVES = 10000, DAY_MS = 24 * 3600 * 1000, UNSET = -1 };

typedef struct {
    const char *word;
    int64_t least, most;
    enum { ENDS_NOTHING, ENDS_SEARCH, ENDS_IN_TIME } effect;
} Limit;

static const Limit LIMITS[] = {
    {"movetime", 1, DAY_MS, ENDS_IN_TIME},
    {"p1time", 0, DAY_MS, ENDS_IN_TIME},
    {"p2time", 0, DAY_MS, ENDS_IN_TIME},
    {"p1inc", 0, DAY_MS, ENDS_NOTHING},
    {"p2inc", 0, DAY_MS, ENDS_NOTHING},
    {"nodes", 1, INT32_MAX, ENDS_SEARCH},
    {"depth", 1, 100, ENDS_SEARCH},
    {"mate", 1, 100, ENDS_SEARCH},
    {NULL, 0, 0, ENDS_NOTHING},
};

/* Respells the moves under `key`. `out` stays NULL if there is no such list. */
static bool read_moves(const cJSON *request, const char *key, ZertzGame *game, cJSON **out,
                       Problem *problem) {
    const cJSON *moves = NULL, *move;
    if (!field_texts(request, key, MAX_LISTED_MOVES, &moves, problem)) return false;
    if (!moves) return true;
    if (!moves->child) return problem_set(problem, "'%s' names no move", key);
    *out = allocated(cJSON_CreateArray());
    cJSON_ArrayForEach(move, moves) {
        char token[ZERTZ_MOVE_SIZE];
        if (!zertz_game_check(game, move->valuestring, ZERTZ_STYLE_TOKEN, token))
            return problem_set(problem, "%s", zertz_game_error(game));
        cJSON_AddItemToArray(*out, cJSON_CreateString(token));
    }
    return true;
}

static void write_moves(FILE *line, const char *heading, const cJSON *moves) {
    if (cJSON_GetArraySize(moves)) fprintf(line, " %s", heading);
    const cJSON *move;
    cJSON_ArrayForEach(move, moves) fprintf(line, " %s", move->valuestring);
}

static bool write_limits(SearchRequest *search, const cJSON *request, FILE *line,
                         Problem *problem) {
    bool threat = false, ends = false;
    if (!field_flag(request, "threat", &threat, problem)) return false;
    fputs(threat ? "threat" : "go", line);
    for (const Limit *limit = LIMITS; limit->word; limit++) {
        int64_t value = UNSET;
        if (!field_integer(request, limit->word, limit->least, limit->most, &value, problem))
            return false;
        if (value == UNSET) continue;
        fprintf(line, " %s %" PRId64, limit->word, value);
        ends |= limit->effect != ENDS_NOTHING;
        if (limit->effect == ENDS_IN_TIME && value * MILLISECOND > search->longest)
            search->longest = value * MILLISECOND;
    }
    if (!ends && !threat) fputs(" infinite", line);
    return true;
}

static bool read_go(SearchRequest *search, const cJSON *request, ZertzGame *game,
                    Problem *problem) {
    size_t size;
    FILE *line = allocated(open_memstream(&search->go, &size));
    cJSON *only = NULL;
    bool valid = write_limits(search, request, line, problem) &&
                 read_moves(request, "searchmoves", game, &only, problem);
    write_moves(line, "searchmoves", only);
    cJSON_Delete(only);
    fclose(line);
    return valid;
}

static void write_position(SearchRequest *search, const ZertzGame *game) {
    cJSON *fields = fields_of_game(game);
    size_t size;
    FILE *line = allocated(open_memstream(&search->position, &size));
    fprintf(line, "fen %s", cJSON_GetObjectItem(fields, "position")->valuestring);
    search->has_moves = zertz_game_length(game) > 0;
    write_moves(line, "moves", cJSON_GetObjectItem(fields, "moves"));
    fclose(line);
    cJSON_Delete(fields);
}

bool search_request_read(SearchRequest *search, const cJSON *request, Problem *problem) {
    *search = (SearchRequest){0};
    ZertzGame *game = allocated(zertz_game_new());
    bool valid = fields_start(request, game, problem) && fields_moves(request, game, problem) &&
                 setup_read(&search->setup, request, game, problem) &&
                 read_go(search, request, game, problem) &&
                 read_moves(request, "after", game, &search->after, problem);
    if (valid) write_position(search, game);
    zertz_game_free(game);
    return valid;
}

char *search_request_position(const SearchRequest *search, const char *move) {
    if (!move) return formatted("%s", search->position);
    return formatted("%s%s %s", search->position, search->has_moves ? "" : " moves", move);
}

void search_request_free(SearchRequest *search) {
    free(search->position);
    free(search->go);
    cJSON_Delete(search->after);
}
