#include "web/routes/upload.h"

#include "base/json.h"

enum { MAX_MESSAGES = 500 };

static void add_message(cJSON *list, const char *message) {
    if (cJSON_GetArraySize(list) < MAX_MESSAGES)
        cJSON_AddItemToArray(list, cJSON_CreateString(message));
}

void upload_fault(const char *message, void *context) {
    add_message(((RecordUpload *)context)->faults, message);
}

void upload_warning(const char *message, void *context) {
    add_message(((RecordUpload *)context)->warnings, message);
}

static bool keep_going(void *context) {
    RecordUpload *upload = context;
    upload->called_off |= !upload->call->is_wanted(upload->call->transport);
    return !upload->called_off;
}

static bool read_board(const Call *call, AssumedRules *rules, Problem *problem) {
    rules->board = call->parameter(call->transport, "board");
    ZertzGame *game = allocated(zertz_game_new());
    bool valid = !rules->board || zertz_game_set_rule(game, ZERTZ_RULE_BOARD, rules->board) ||
                 problem_set(problem, "%s", zertz_game_error(game));
    zertz_game_free(game);
    return valid;
}

bool upload_begin(RecordUpload *upload, const Call *call, RecordVisitor *visitor,
                  Problem *problem) {
    *visitor = (RecordVisitor){.on_fault = upload_fault,
                               .on_warning = upload_warning,
                               .keep_going = keep_going,
                               .context = upload};
    if (!read_board(call, &visitor->rules, problem)) return false;
    *upload = (RecordUpload){.call = call, .answer = json_object()};
    upload->faults = cJSON_AddArrayToObject(upload->answer, "faults");
    upload->warnings = cJSON_AddArrayToObject(upload->answer, "warnings");
    return true;
}

/* The name only labels the messages: nothing is opened by it. */
void upload_read(const RecordUpload *upload, const RecordVisitor *visitor) {
    const Call *call = upload->call;
    const char *name = call->parameter(call->transport, "name");
    records_read_bytes(text_excerpt(name ? name : "the record").text, call->body, call->size,
                       visitor);
}

Response upload_end(RecordUpload *upload) {
    if (!upload->called_off) return response_json(upload->answer);
    cJSON_Delete(upload->answer);
    return response_called_off();
}
