/* Runs a stream's work on a thread of its own, and relays its events to the connection. */
#ifndef WEB_SERVER_STREAM_H
#define WEB_SERVER_STREAM_H

#include "web/server/reply.h"

Reply stream_start(struct MHD_Connection *connection, EventStream events);

int socket_of(struct MHD_Connection *connection);
/* False once the other end has hung up, or the server is ending. */
bool socket_is_heard(int socket);

#endif
