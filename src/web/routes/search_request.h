/* A request for a search, checked. It holds no text of the request's: only numbers, and moves as
 * the library spells them. */
#ifndef WEB_ROUTES_SEARCH_REQUEST_H
#define WEB_ROUTES_SEARCH_REQUEST_H

#include <cJSON.h>

#include "base/problem.h"
#include "zertz/engine.h"

typedef enum {
    SETTING_SKILL,
    SETTING_HASH,
    SETTING_THREADS,
    SETTING_MULTIPV,
    SETTING_SEED,
    SETTINGS
} Setting;

typedef struct {
    const char *key, *name; /* in a request, and in UGI */
    ZertzOption option;
    int64_t cap;
} SettingKind;
extern const SettingKind SETTING_KINDS[SETTINGS];

/* The strings are the library's own names for its rules. */
typedef struct {
    const char *board, *variant, *isolation;
    int64_t values[SETTINGS];
} Setup;

/* May an engine that had the `old` setup, which may be empty, keep what it has found? */
bool setup_keeps_table(const Setup *old, const Setup *new);

enum { SEARCH_LIMITS = ZERTZ_LIMIT_P2_INCREMENT + 1, LIMIT_UNSET = -1 };

typedef struct {
    const char *word; /* in a request and in UGI */
    int64_t least, most;
    enum { ENDS_NOTHING, ENDS_SEARCH, ENDS_IN_TIME } effect;
} LimitKind;
extern const LimitKind LIMIT_KINDS[SEARCH_LIMITS];

typedef struct {
    ZertzGame *game;
    Setup setup;
    int64_t limits[SEARCH_LIMITS]; /* by ZertzLimit */
    bool threat, infinite;
    char *moves;  /* NULL, or the only first moves to search, with spaces between */
    cJSON *after; /* NULL, or moves after each of which to search */
} SearchRequest;

/* Call search_request_free() whatever this returns. */
bool search_request_read(SearchRequest *search, const cJSON *request, Problem *problem);
void search_request_free(SearchRequest *search);

#endif
