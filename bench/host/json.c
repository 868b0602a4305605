#include "bench/host/json.h"

#ifdef HAVE_CJSON

enum { FORMAT_VERSION = 1 };

bool json_available(Problem *problem) {
    (void)problem;
    return true;
}

cJSON *json_document(void) {
    cJSON *document = allocated(cJSON_CreateObject());
    cJSON_AddNumberToObject(document, "format", FORMAT_VERSION);
    return document;
}

cJSON *json_append_object(cJSON *array) {
    cJSON *object = allocated(cJSON_CreateObject());
    cJSON_AddItemToArray(array, object);
    return object;
}

void json_add_text(cJSON *object, const char *key, const char *text) {
    char printable[1024];
    text_escape(printable, sizeof printable, text);
    cJSON_AddStringToObject(object, key, printable);
}

void json_print(cJSON *document) {
    char *text = allocated(cJSON_Print(document));
    puts(text);
    cJSON_free(text);
    cJSON_Delete(document);
}

#else

bool json_available(Problem *problem) {
    return problem_set(problem, "--json needs cJSON: install libcjson-dev, and build again");
}

#endif
