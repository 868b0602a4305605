#include "base/json.h"

#include "base/memory.h"

bool json_available(Problem *problem) {
#ifdef HAVE_CJSON
    (void)problem;
    return true;
#else
    return problem_set(problem, "JSON needs cJSON: install libcjson-dev, and build again");
#endif
}

void json_before_game(FILE *out, int format, size_t written) {
    if (!written) fprintf(out, "{\"format\":%d,\"games\":[", format);
    fputs(written ? ",\n" : "\n", out);
}

void json_after_games(FILE *out, int format, size_t written) {
    if (!written) json_before_game(out, format, written);
    fputs(written ? "\n]}\n" : "]}\n", out);
}

#ifdef HAVE_CJSON
cJSON *json_object(void) { return allocated(cJSON_CreateObject()); }

cJSON *json_document(int format) {
    cJSON *document = json_object();
    cJSON_AddNumberToObject(document, "format", format);
    return document;
}

cJSON *json_append(cJSON *array, cJSON *item) {
    cJSON_AddItemToArray(array, allocated(item));
    return item;
}

cJSON *json_append_object(cJSON *array) { return json_append(array, cJSON_CreateObject()); }

void json_add_text(cJSON *object, const char *key, const char *text) {
    char printable[1024];
    text_escape(printable, sizeof printable, text);
    cJSON_AddStringToObject(object, key, printable);
}

void json_print(FILE *out, cJSON *value, bool indented) {
    char *text = allocated(indented ? cJSON_Print(value) : cJSON_PrintUnformatted(value));
    fprintf(out, "%s%s", text, indented ? "\n" : "");
    cJSON_free(text);
    cJSON_Delete(value);
}
#endif
