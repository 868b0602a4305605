/* A request for a search, turned into UGI.
 *
 * No text of the request's reaches the engine: every word here is a constant, a number, or a move
 * or position as the library spells it. */
#ifndef WEB_SERVER_SEARCH_REQUEST_H
#define WEB_SERVER_SEARCH_REQUEST_H

#include <cJSON.h>

#include "web/server/engines.h"

typedef struct {
    Setup setup;
    char *position; /* the words after `position` */
    bool has_moves;
    char *go;             /* the `go` or `threat` line */
    cJSON *after;         /* NULL, or moves after each of which to search */
    Microseconds longest; /* that its limits let one search take; 0 if they do not say */
} SearchRequest;

/* Call search_request_free() whatever this returns. */
bool search_request_read(SearchRequest *search, const cJSON *request, Problem *problem);
/* Its `position`, after `move` unless that is NULL, for the caller to free. */
char *search_request_position(const SearchRequest *search, const char *move);
void search_request_free(SearchRequest *search);

#endif
