/* /api/v1/convert: `zertz convert` for the bytes of a file or of pasted text. */
#include <stdlib.h>

#include "base/json.h"
#include "base/memory.h"
#include "records/caveats.h"
#include "records/read.h"
#include "records/write.h"
#include "web/routes/routes.h"

enum { MAX_TEXT = 32 << 20, MAX_MESSAGES = 500 };

typedef struct {
    const Call *call;
    RecordWriter writer;
    cJSON *faults, *warnings;
    bool has_more, called_off;
} Conversion;

static void add_message(cJSON *list, const char *message) {
    if (cJSON_GetArraySize(list) < MAX_MESSAGES)
        cJSON_AddItemToArray(list, cJSON_CreateString(message));
}

static void on_fault(const char *message, void *context) {
    add_message(((Conversion *)context)->faults, message);
}

static void on_warning(const char *message, void *context) {
    add_message(((Conversion *)context)->warnings, message);
}

static bool keep_going(void *context) {
    Conversion *conversion = context;
    conversion->called_off |= !conversion->call->is_wanted(conversion->call->transport);
    return !conversion->called_off;
}

static bool on_game(Record *record, void *context) {
    Conversion *conversion = context;
    RecordWriter *writer = &conversion->writer;
    Problem problem;
    conversion->has_more = ftell(writer->out) > MAX_TEXT;
    if (!conversion->has_more && !record_writer_add(writer, record, &problem))
        add_message(conversion->faults, problem.text);
    const char *caveat = record_caveat(record, writer->format);
    if (caveat) add_message(conversion->warnings, caveat);
    record_free(record);
    return !conversion->has_more;
}

static const char *parameter(const Call *call, const char *name, const char *otherwise) {
    const char *value = call->parameter(call->transport, name);
    return value ? value : otherwise;
}

static bool read_board(const Call *call, AssumedRules *rules, Problem *problem) {
    rules->board = parameter(call, "board", NULL);
    ZertzGame *game = allocated(zertz_game_new());
    bool valid = !rules->board || zertz_game_set_rule(game, ZERTZ_RULE_BOARD, rules->board) ||
                 problem_set(problem, "%s", zertz_game_error(game));
    zertz_game_free(game);
    return valid;
}

/* The name only labels the messages: nothing is opened by it. */
Response route_convert(const Call *call) {
    RecordFormat format;
    if (!record_format_named(parameter(call, "to", "json"), &format))
        return response_error(HTTP_BAD_REQUEST, "'to' must be moves, zen, sgf, zip or json");
    Problem problem;
    AssumedRules rules = {0};
    if (!read_board(call, &rules, &problem))
        return response_error(HTTP_BAD_REQUEST, "%s", problem.text);
    char *text;
    size_t size;
    cJSON *answer = json_object();
    Conversion conversion = {.call = call,
                             .writer = {allocated(open_memstream(&text, &size)), format, 0},
                             .faults = cJSON_AddArrayToObject(answer, "faults"),
                             .warnings = cJSON_AddArrayToObject(answer, "warnings")};
    RecordVisitor visitor = {.on_game = on_game,
                             .on_fault = on_fault,
                             .on_warning = on_warning,
                             .keep_going = keep_going,
                             .context = &conversion,
                             .rules = rules};
    records_read_bytes(text_excerpt(parameter(call, "name", "the record")).text, call->body,
                       call->size, &visitor);
    record_writer_end(&conversion.writer);
    fclose(conversion.writer.out);
    cJSON_AddStringToObject(answer, "text", text);
    cJSON_AddBoolToObject(answer, "more", conversion.has_more);
    free(text);
    if (!conversion.called_off) return response_json(answer);
    cJSON_Delete(answer);
    return response_called_off();
}
