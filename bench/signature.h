/* The search's signature: the nodes that fixed positions take, to a fixed depth. It changes with
 * any change to the search, and with nothing else. */
#ifndef BENCH_SIGNATURE_H
#define BENCH_SIGNATURE_H

#include "zertz/engine.h"

enum { SIGNATURE_DEPTH = 5 };

int64_t signature_search(ZertzEngine *engine, int64_t depth);

#endif
