/* A request's search, run over UGI. Every word that the engine hears is a constant, a number, or a
 * move or position as the library spells it. */
#ifndef WEB_SERVER_UGI_SEARCH_H
#define WEB_SERVER_UGI_SEARCH_H

#include "client/remote.h"
#include "web/routes/engines.h"

/* As engine_search(). After a failure the engine may still be searching. */
bool ugi_search(Remote *remote, const SearchRequest *search, SearchListener *listener,
                Problem *problem);

#endif
