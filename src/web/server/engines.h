/* The engine processes, of which there are only so many. Each serves one search at a time. */
#ifndef WEB_SERVER_ENGINES_H
#define WEB_SERVER_ENGINES_H

#include "client/remote.h"

enum { MAX_RUNNING_ENGINES = 4 };

typedef enum {
    SETTING_SKILL,
    SETTING_HASH,
    SETTING_THREADS,
    SETTING_MULTIPV,
    SETTING_SEED,
    SETTINGS
} Setting;

/* The strings are the library's own names for its rules. */
typedef struct {
    const char *board, *variant, *isolation;
    int64_t values[SETTINGS];
} Setup;

typedef struct Engines Engines;

/* Starts the first engine, to see that it runs. `program` is NULL for this one. */
Engines *engines_new(const char *program, Problem *problem);
void engines_free(Engines *engines);

/* Reads the settings of a request, within their caps. */
struct cJSON;
bool setup_read(Setup *setup, const struct cJSON *request, const ZertzGame *game, Problem *problem);

/* Lends an engine that is set up so, and restarts it if it has died. NULL if it does not start, or
 * if all stay busy. */
Remote *engines_take(Engines *engines, const Setup *setup, Problem *problem);
/* Holds an engine unused, for work that searches in this process. NULL if all stay busy. */
Remote *engines_reserve(Engines *engines, Problem *problem);
/* The engine must be idle, or have no process. */
void engines_give_back(Engines *engines, Remote *engine);

#endif
