/* The engine processes, of which there are only so many. Each serves one search at a time, and is
 * restarted if it has died. */
#ifndef WEB_SERVER_ENGINES_H
#define WEB_SERVER_ENGINES_H

#include "web/routes/engines.h"

/* Starts the first engine, to see that it runs. `program` is NULL for this one. */
Engines *engines_new(const char *program, Problem *problem);
void engines_free(Engines *engines);

#endif
