/* `zertz bench` in the static site's engine, so that the module measured is the one that ships. */

#include "base/memory.h"
#include "bench/signature.h"

/* Returns the nodes. Depth 0 is the signature's own. */
double signature_nodes(int depth);
double signature_nodes(int depth) {
    ZertzEngine *engine = allocated(zertz_engine_new());
    int64_t nodes = signature_search(engine, depth ? depth : SIGNATURE_DEPTH);
    zertz_engine_free(engine);
    return (double)nodes;
}
