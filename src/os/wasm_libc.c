#include "os/wasm_libc.h"

#include <stdlib.h>

typedef struct {
    int (*compare)(const void *, const void *, void *);
    void *context;
} Ordering;

/* Only the worker's own thread sorts. */
static Ordering ordering;

static int compare_in_context(const void *one, const void *other) {
    return ordering.compare(one, other, ordering.context);
}

void qsort_r(void *items, size_t count, size_t size,
             int (*compare)(const void *, const void *, void *), void *context) {
    Ordering outer = ordering;
    ordering = (Ordering){compare, context};
    qsort(items, count, size, compare_in_context);
    ordering = outer;
}
