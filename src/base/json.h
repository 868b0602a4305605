/* Writing JSON, where the program was built with cJSON (HAVE_CJSON). */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/problem.h"

/* False without cJSON. Ask before the work, not after it. */
bool json_available(Problem *problem);

/* A document {"format": N, "games": [...]} is written game by game, so that a long one needs no
 * more memory than a short one. `written` counts the games before. */
void json_before_game(FILE *out, int format, size_t written);
void json_after_games(FILE *out, int format, size_t written);

#ifdef HAVE_CJSON
#include <cJSON.h>

cJSON *json_object(void);
/* The top object, with the version of its format. */
cJSON *json_document(int format);
/* Both return what they added. */
cJSON *json_append(cJSON *array, cJSON *item);
cJSON *json_append_object(cJSON *array);
/* Escapes what is not printable UTF-8, as for a terminal. */
void json_add_text(cJSON *object, const char *key, const char *text);
/* Prints the value, on one line without its end or else `indented` with one, and frees it. */
void json_print(FILE *out, cJSON *value, bool indented);
#endif

#endif
