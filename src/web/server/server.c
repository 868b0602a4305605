#include "web/server/server.h"

#include <errno.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"
#include "web/routes/routes.h"
#include "web/server/engines.h"
#include "web/server/gate.h"
#include "web/server/reply.h"
#include "web/server/stream.h"

enum { MAX_CONNECTIONS = 64, IDLE_SECONDS = 60 };

struct Server {
    struct MHD_Daemon *daemon;
    Gate gate;
    Engines *engines;
    const char *library;
    char address[128];
};

/* A call whose body is still arriving. */
typedef struct {
    const Route *route;
    char *body;
    size_t size;
} Upload;

static const char *header(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static const Route *find_route(const char *path) {
    static const char PREFIX[] = "/api/v1/";
    return strncmp(path, PREFIX, strlen(PREFIX)) ? NULL : route_named(path + strlen(PREFIX));
}

static bool is_too_long(const char *content_length) {
    int64_t length;
    return content_length && !parse_integer(content_length, 0, MAX_BODY, &length);
}

/* Judges a call by its headers, before any of its body is read. No status means "go on". */
static Response screen(const Server *server, struct MHD_Connection *connection, const Route *route,
                       const char *method) {
    if (!gate_is_own_site(&server->gate, header(connection, "Host"), header(connection, "Origin")))
        return response_error(HTTP_FORBIDDEN, "only the page at 127.0.0.1:%d may call this server",
                              server->gate.port);
    bool reads = !strcmp(method, "GET") || !strcmp(method, "HEAD");
    if (route ? strcmp(method, "POST") != 0 : !reads)
        return response_error(route ? HTTP_METHOD_NOT_ALLOWED : HTTP_NOT_FOUND,
                              "files take GET, and the routes under /api/v1/ take POST");
    if (route && !gate_has_token(&server->gate, header(connection, "Authorization")))
        return response_error(HTTP_UNAUTHORISED, "open the address that `zertz gui` printed");
    if (is_too_long(header(connection, "Content-Length"))) return response_too_large();
    return (Response){0};
}

static bool upload_append(Upload *upload, const char *bytes, size_t size) {
    if (size > MAX_BODY - upload->size) return false;
    upload->body = allocated(realloc(upload->body, upload->size + size + 1));
    if (size) memcpy(upload->body + upload->size, bytes, size);
    upload->size += size;
    upload->body[upload->size] = '\0';
    return true;
}

static const char *parameter(void *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, name);
}

static bool is_wanted(void *connection) { return socket_is_heard(socket_of(connection)); }

static Reply call_route(Server *server, struct MHD_Connection *connection, const Upload *upload) {
    Response response = route_call(upload->route, (Call){.engines = server->engines,
                                                         .library = server->library,
                                                         .body = upload->body,
                                                         .size = upload->size,
                                                         .parameter = parameter,
                                                         .is_wanted = is_wanted,
                                                         .transport = connection});
    return response.json ? reply_json(response) : stream_start(connection, response.stream);
}

/* Called for the headers, for each piece of the body, and once more at its end. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *piece, size_t *piece_size, void **state) {
    (void)version;
    Upload *upload = *state;
    if (!upload) {
        const Route *route = find_route(path);
        Response refusal = screen(context, connection, route, method);
        if (refusal.status) return reply_send(connection, reply_json(refusal));
        *state = upload = allocated(calloc(1, sizeof *upload));
        upload->route = route;
        return MHD_YES;
    }
    bool complete = *piece_size == 0;
    /* A chunked body gives no length ahead, and no reply can be sent while it arrives. */
    if (!upload_append(upload, piece, *piece_size)) return MHD_NO;
    *piece_size = 0;
    if (!complete) return MHD_YES;
    return reply_send(connection,
                      upload->route ? call_route(context, connection, upload) : reply_asset(path));
}

static void on_completed(void *context, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode why) {
    (void)context, (void)connection, (void)why;
    Upload *upload = *state;
    if (upload) free(upload->body);
    free(upload);
    *state = NULL;
}

/* Returns the socket, or -1. Port 0 becomes the one that was picked. */
static int listen_on_loopback(int *port, Problem *problem) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), on = 1;
    if (listener >= 0 && setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
        bind(listener, (struct sockaddr *)&address, size) == 0 &&
        listen(listener, MAX_CONNECTIONS) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &size) == 0) {
        *port = ntohs(address.sin_port);
        return listener;
    }
    if (errno == EADDRINUSE)
        problem_set(problem,
                    "port %d is in use: if by another `zertz gui`, open the address that it "
                    "printed; otherwise choose a --port",
                    *port);
    else
        problem_set(problem, "cannot listen on port %d: %s", *port, strerror(errno));
    if (listener >= 0) close(listener);
    return -1;
}

/* Each connection has a thread, so that a search keeps no click waiting. */
static bool start_daemon(Server *server, Problem *problem) {
    int listener = listen_on_loopback(&server->gate.port, problem);
    if (listener < 0) return false;
    server->daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        on_request, server, MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)MAX_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL, MHD_OPTION_END);
    return server->daemon || problem_set(problem, "libmicrohttpd cannot start its server");
}

Server *server_start(int port, const char *engine, const char *library, Problem *problem) {
    Server *server = allocated(calloc(1, sizeof *server));
    server->gate.port = port;
    server->library = library;
    server->engines = engines_new(engine, problem);
    if (!server->engines || !gate_draw_token(&server->gate, problem) ||
        !start_daemon(server, problem)) {
        server_stop(server);
        return NULL;
    }
    /* Browsers send no fragment, so the token stays out of every Referer. */
    snprintf(server->address, sizeof server->address, "http://127.0.0.1:%d/#token=%s",
             server->gate.port, server->gate.token);
    return server;
}

void server_stop(Server *server) {
    if (server->daemon) MHD_stop_daemon(server->daemon);
    if (server->engines) engines_free(server->engines);
    free(server);
}

int server_port(const Server *server) { return server->gate.port; }

const char *server_address(const Server *server) { return server->address; }
