/* --json, where the program was built with cJSON (HAVE_CJSON). */
#ifndef BENCH_HOST_JSON_H
#define BENCH_HOST_JSON_H

#include "bench/host/problem.h"

/* False without cJSON. Ask before the work, not after it. */
bool json_available(Problem *problem);

#ifdef HAVE_CJSON
#include <cJSON.h>

/* The top object, with the version of its format. */
cJSON *json_document(void);
cJSON *json_append_object(cJSON *array);
/* Escapes what is not printable UTF-8, as for a terminal. */
void json_add_text(cJSON *object, const char *key, const char *text);
/* Prints the document to standard output, and frees it. */
void json_print(cJSON *document);
#endif

#endif
