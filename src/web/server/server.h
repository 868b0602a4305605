/* The HTTP server of the page. It listens on loopback only, and remembers no game. */
#ifndef WEB_SERVER_SERVER_H
#define WEB_SERVER_SERVER_H

#include "base/problem.h"

typedef struct Server Server;

/* Port 0 picks a free one. `engine` is a program, or NULL for this one. `library` is a file, or
 * NULL for the user's own. NULL on failure. */
Server *server_start(int port, const char *engine, const char *library, Problem *problem);
/* Call interrupt_request() first, which ends the searches. */
void server_stop(Server *server);

int server_port(const Server *server);
/* The address to open, with the token. */
const char *server_address(const Server *server);

#endif
