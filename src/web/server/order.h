/* A request for a search, turned into UGI.
 *
 * No text of the request's reaches the engine: every word here is a constant, a number, or a move
 * or position as the library spells it. */
#ifndef WEB_SERVER_ORDER_H
#define WEB_SERVER_ORDER_H

#include <cJSON.h>

#include "web/server/engines.h"

typedef struct {
    Setup setup;
    char *position; /* the `position` line, without its end */
    bool has_moves;
    char *go;             /* the `go` or `threat` line, likewise */
    cJSON *after;         /* NULL, or moves after each of which to search */
    Microseconds longest; /* that its limits let one search take; 0 if they do not say */
} SearchOrder;

/* Call search_order_free() whatever this returns. */
bool search_order_read(SearchOrder *order, const cJSON *request, Problem *problem);
/* The lines that start the search, after `move` unless it is NULL. The caller frees them. */
char *search_order_lines(const SearchOrder *order, const char *move);
void search_order_free(SearchOrder *order);

#endif
