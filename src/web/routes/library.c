/* /api/v1/library/: the library of games. Each call opens the file anew, so it sees any import. */
#include <stdlib.h>

#include "library/day.h"
#include "library/explore.h"
#include "library/import.h"
#include "library/players.h"
#include "records/write.h"
#include "web/routes/fields.h"
#include "web/routes/upload.h"

enum { LATEST_GAMES = 10, SUGGESTIONS = 12, DEFAULT_LIMIT = 50, MOST_LISTED = 5000 };

/* Takes the place of any answer if the library has failed. To have none yet is no fault. */
static Response conclude(Library *library, cJSON *answer) {
    library_close(library);
    if (!library->failed) return response_json(answer);
    cJSON_Delete(answer);
    if (!library->is_missing) return response_error(HTTP_UNAVAILABLE, "%s", library->problem.text);
    answer = json_object();
    cJSON_AddTrueToObject(answer, "missing");
    return response_json(answer);
}

static bool read_day(const cJSON *request, const char *key, bool last, int64_t *day,
                     Problem *problem) {
    const char *text = NULL;
    return field_text(request, key, &text, problem) &&
           (!text || day_read_limit(text, last, day, problem));
}

/* `game` takes the request's rules, which it also checks. */
static bool read_filter(const cJSON *request, ZertzGame *game, GameFilter *filter,
                        Problem *problem) {
    int64_t side = 0;
    bool good = fields_start(request, game, problem) && fields_moves(request, game, problem) &&
                field_text(request, "player", &filter->player, problem) &&
                field_text(request, "opponent", &filter->opponent, problem) &&
                field_text(request, "board", &filter->board, problem) &&
                field_text(request, "result", &filter->result, problem) &&
                field_integer(request, "side", 1, 2, &side, problem) &&
                read_day(request, "since", false, &filter->since, problem) &&
                read_day(request, "until", true, &filter->until, problem);
    filter->side = (int)side;
    return good && find_check(filter, problem);
}

static void add_name(const char *name, void *names) {
    json_append(names, cJSON_CreateString(name));
}

static void suggest_names(Library *library, cJSON *answer, const char *key, const char *start) {
    players_complete(library, start ? start : "", SUGGESTIONS, add_name,
                     cJSON_AddArrayToObject(answer, key));
}

static Response answer_explore(const Call *call, const ZertzGame *game, const GameFilter *filter) {
    Library library;
    library_open(&library, call->library);
    Exploration exploration = explore(&library, game, filter->player, filter->side);
    cJSON *answer = exploration_json(&library, &exploration, LATEST_GAMES);
    exploration_free(&exploration);
    suggest_names(&library, answer, "players", filter->player);
    return conclude(&library, answer);
}

static Response answer_find(const Call *call, const ZertzGame *game, const GameFilter *filter) {
    (void)game;
    Problem problem;
    int64_t limit = DEFAULT_LIMIT;
    if (!field_integer(call->json, "limit", 1, MOST_LISTED, &limit, &problem))
        return response_error(HTTP_BAD_REQUEST, "%s", problem.text);
    Library library;
    library_open(&library, call->library);
    cJSON *answer = json_object(), *games = cJSON_AddArrayToObject(answer, "games");
    cJSON_AddBoolToObject(answer, "more",
                          find_games(&library, filter, limit, found_game_json, games));
    suggest_names(&library, answer, "players", filter->player);
    suggest_names(&library, answer, "opponents", filter->opponent);
    return conclude(&library, answer);
}

static Response with_filter(const Call *call, Response (*answer)(const Call *, const ZertzGame *,
                                                                 const GameFilter *)) {
    Problem problem;
    GameFilter filter = {0};
    ZertzGame *game = allocated(zertz_game_new());
    Response response = read_filter(call->json, game, &filter, &problem)
                            ? answer(call, game, &filter)
                            : response_error(HTTP_BAD_REQUEST, "%s", problem.text);
    zertz_game_free(game);
    return response;
}

Response route_library_explore(const Call *call) { return with_filter(call, answer_explore); }
Response route_library_find(const Call *call) { return with_filter(call, answer_find); }

static void add_record(Library *library, cJSON *answer, const Record *record) {
    char *text;
    size_t size;
    Problem problem;
    FILE *out = allocated(open_memstream(&text, &size));
    if (!record_write(out, FORMAT_JSON, record, &problem))
        library_fail(library, "%s", problem.text);
    fclose(out);
    cJSON_AddStringToObject(answer, "text", text);
    free(text);
}

Response route_library_game(const Call *call) {
    Problem problem = {"'id' is missing"};
    int64_t id = 0;
    if (!field_integer(call->json, "id", 1, INT32_MAX, &id, &problem) || !id)
        return response_error(HTTP_BAD_REQUEST, "%s", problem.text);
    Library library;
    library_open(&library, call->library);
    cJSON *answer = json_object();
    Record *record = find_record(&library, id);
    if (record) add_record(&library, answer, record);
    record_free(record);
    return conclude(&library, answer);
}

Response route_library_import(const Call *call) {
    Problem problem;
    Library library;
    RecordUpload upload;
    Import import = {.library = &library};
    if (!upload_begin(&upload, call, &import.listener, &problem))
        return response_error(HTTP_BAD_REQUEST, "%s", problem.text);
    RecordVisitor visitor = import_visitor(&import);
    if (library_open_or_create(&library, call->library)) upload_read(&upload, &visitor);
    import_commit(&import);
    cJSON_AddNumberToObject(upload.answer, "added", (double)import.added);
    cJSON_AddNumberToObject(upload.answer, "known", (double)import.known);
    if (library.failed) return conclude(&library, upload.answer);
    library_close(&library);
    return upload_end(&upload);
}
