/* Reads the fields of a request. One that is missing or null leaves `out` as it is. */
#ifndef WEB_ROUTES_FIELDS_H
#define WEB_ROUTES_FIELDS_H

#include <cJSON.h>
#include <stdint.h>

#include "base/problem.h"
#include "zertz/table.h"

enum { MAX_GAME_LENGTH = 2000 };

/* For each ZertzResult, as in UGI. */
extern const char *const RESULT_NAMES[ZERTZ_DRAW + 1];

bool field_text(const cJSON *object, const char *key, const char **out, Problem *problem);
bool field_flag(const cJSON *object, const char *key, bool *out, Problem *problem);
bool field_integer(const cJSON *object, const char *key, int64_t least, int64_t most, int64_t *out,
                   Problem *problem);
/* An array of at most `most` strings. */
bool field_texts(const cJSON *object, const char *key, int most, const cJSON **out,
                 Problem *problem);

/* Sets a new game to the request's `board`, `variant`, `isolation` and `position`. */
bool fields_start(const cJSON *request, ZertzGame *game, Problem *problem);
/* Plays the request's `moves`. */
bool fields_moves(const cJSON *request, ZertzGame *game, Problem *problem);
/* Likewise where they are a table's events. */
bool fields_events(const cJSON *request, ZertzTable *table, Problem *problem);

/* An object with the game's `board`, `variant`, `isolation` and present `position`. */
cJSON *fields_of_position(const ZertzGame *game);
/* The fields that rebuild the game: the same for its first position, and its `moves`. */
cJSON *fields_of_game(const ZertzGame *game);
/* An array's strings with spaces between, for the caller to free. */
char *fields_join(const cJSON *texts);

#endif
