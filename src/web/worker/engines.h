/* A worker's one engine, which keeps its table from call to call. */
#ifndef WEB_WORKER_ENGINES_H
#define WEB_WORKER_ENGINES_H

#include "web/routes/engines.h"

struct Engine {
    ZertzEngine *library; /* NULL until the first search */
    Setup setup;
};

/* Starts as all zeros. */
struct Engines {
    Engine only;
};

#endif
