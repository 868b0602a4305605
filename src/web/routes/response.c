#include "web/routes/response.h"

#include <stdarg.h>

#include "base/json.h"
#include "base/memory.h"

Response response_json(cJSON *json) { return (Response){.status = HTTP_OK, .json = json}; }

Response response_error(HttpStatus status, const char *format, ...) {
    Problem problem;
    va_list values;
    va_start(values, format);
    vsnprintf(problem.text, sizeof problem.text, format, values);
    va_end(values);
    return (Response){.status = status, .json = error_object(problem.text)};
}

Response response_stream(EventStream stream) {
    return (Response){.status = HTTP_OK, .stream = stream};
}

Response response_too_large(void) {
    return response_error(HTTP_TOO_LARGE, "the limit is %d MiB", MAX_BODY_MIB);
}

Response response_called_off(void) {
    return response_error(HTTP_UNAVAILABLE, "the call was ended before its work was done");
}

cJSON *event_object(const char *type) {
    cJSON *event = json_object();
    cJSON_AddStringToObject(event, "type", type);
    return event;
}

cJSON *error_object(const char *text) {
    cJSON *object = json_object();
    json_add_text(object, "error", text);
    return object;
}

char *json_line(cJSON *json) {
    char *text = allocated(cJSON_PrintUnformatted(json));
    char *line = formatted("%s\n", text);
    cJSON_free(text);
    cJSON_Delete(json);
    return line;
}
