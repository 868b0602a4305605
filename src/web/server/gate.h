/* Who may call the server: its own page, and for the API only with the token. */
#ifndef WEB_SERVER_GATE_H
#define WEB_SERVER_GATE_H

#include "base/problem.h"

enum { TOKEN_BYTES = 16 };

typedef struct {
    int port;
    char token[2 * TOKEN_BYTES + 1];
} Gate;

bool gate_draw_token(Gate *gate, Problem *problem);

/* These take the values of headers, or NULL for one that is missing. Host shuts out a site whose
 * name resolves to loopback, and Origin any other site's scripts. */
bool gate_is_own_site(const Gate *gate, const char *host, const char *origin);
bool gate_has_token(const Gate *gate, const char *authorization);

#endif
