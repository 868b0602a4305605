#include "web/server/stream.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/memory.h"

enum { STREAM_BLOCK = 4096, KEEP_ALIVE_MS = 10000 };
enum { RELAY_END, WORK_END };

/* The events pass through a pair of sockets, on which each side sees when the other has gone. */
typedef struct {
    EventStream events;
    int page, pair[2];
    pthread_t thread;
} Stream;

int socket_of(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

bool socket_is_heard(int socket) {
    struct pollfd watch = {.fd = socket, .events = POLLRDHUP};
    return !interrupt_requested() && poll(&watch, 1, 0) <= 0;
}

static bool is_wanted(void *stream) { return socket_is_heard(((Stream *)stream)->pair[WORK_END]); }

static void send_event(void *context, cJSON *event) {
    const Stream *stream = context;
    char *line = json_line(event);
    for (const char *rest = line; *rest;) {
        ssize_t sent = send(stream->pair[WORK_END], rest, strlen(rest), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) break;
        if (sent > 0) rest += sent;
    }
    free(line);
}

static void *work(void *context) {
    Stream *stream = context;
    stream->events.run(stream->events.job, &(EventSink){send_event, is_wanted, stream});
    stream->events.close(stream->events.job);
    shutdown(stream->pair[WORK_END], SHUT_WR);
    return NULL;
}

/* It watches the page too: a failed write would tell, but a deep search is silent for minutes. */
static ssize_t relay(void *context, uint64_t position, char *out, size_t room) {
    (void)position;
    const Stream *stream = context;
    struct pollfd watch[] = {{.fd = stream->page, .events = POLLRDHUP},
                             {.fd = stream->pair[RELAY_END], .events = POLLIN}};
    int ready;
    while ((ready = poll(watch, 2, KEEP_ALIVE_MS)) < 0 && errno == EINTR) continue;
    if (ready < 0 || watch[0].revents) return MHD_CONTENT_READER_END_WITH_ERROR;
    if (!ready) {
        *out = '\n'; /* an empty line keeps the connection from timing out */
        return 1;
    }
    ssize_t size = read(stream->pair[RELAY_END], out, room);
    if (size < 0) return MHD_CONTENT_READER_END_WITH_ERROR;
    return size ? size : MHD_CONTENT_READER_END_OF_STREAM;
}

static void close_pair(const Stream *stream) {
    close(stream->pair[RELAY_END]);
    close(stream->pair[WORK_END]);
}

static void finish(void *context) {
    Stream *stream = context;
    shutdown(stream->pair[RELAY_END], SHUT_RDWR);
    pthread_join(stream->thread, NULL);
    close_pair(stream);
    free(stream);
}

/* Returns 0, or the error's number. */
static int begin(Stream *stream) {
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, stream->pair) != 0) return errno;
    int error = pthread_create(&stream->thread, NULL, work, stream);
    if (error) close_pair(stream);
    return error;
}

Reply stream_start(struct MHD_Connection *connection, EventStream events) {
    Stream *stream = allocated(calloc(1, sizeof *stream));
    *stream = (Stream){.events = events, .page = socket_of(connection)};
    int error = begin(stream);
    if (!error)
        return (Reply){HTTP_OK, "application/x-ndjson",
                       MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK, relay,
                                                         stream, finish)};
    events.close(events.job);
    free(stream);
    return reply_json(
        response_error(HTTP_UNAVAILABLE, "cannot start the work: %s", strerror(error)));
}
