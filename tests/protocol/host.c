#include "tests/protocol/host.h"

#include <check.h>
#include <fnmatch.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "protocol/ugi.h"

struct Host {
    pthread_t server;
    int pipe[2];
    bool ended;
    pthread_mutex_t lock;
    pthread_cond_t heard;
    char **lines;
    size_t count, read;
};

static void hear(const char *line, void *context) {
    Host *host = context;
    pthread_mutex_lock(&host->lock);
    char **lines = realloc(host->lines, (host->count + 1) * sizeof *lines);
    if (!lines) abort();
    host->lines = lines;
    host->lines[host->count++] = strdup(line);
    pthread_cond_signal(&host->heard);
    pthread_mutex_unlock(&host->lock);
}

static size_t tell(char *bytes, size_t size, void *context) {
    const Host *host = context;
    ssize_t count = read(host->pipe[0], bytes, size);
    if (count < 0) abort();
    return (size_t)count;
}

static void *serve(void *host) {
    if (!ugi_serve(tell, hear, host)) abort();
    return NULL;
}

Host *host_open(void) {
    Host *host = calloc(1, sizeof *host);
    ck_assert_ptr_nonnull(host);
    pthread_mutex_init(&host->lock, NULL);
    pthread_cond_init(&host->heard, NULL);
    ck_assert_int_eq(pipe(host->pipe), 0);
    ck_assert_int_eq(pthread_create(&host->server, NULL, serve, host), 0);
    return host;
}

void host_send_bytes(Host *host, const char *bytes, size_t count) {
    ck_assert_int_eq(write(host->pipe[1], bytes, count), count);
}

void host_send(Host *host, const char *text) { host_send_bytes(host, text, strlen(text)); }

void host_end_input(Host *host) {
    if (host->ended) return;
    close(host->pipe[1]);
    pthread_join(host->server, NULL);
    close(host->pipe[0]);
    host->ended = true;
}

const char *host_read(Host *host) {
    pthread_mutex_lock(&host->lock);
    while (!host->ended && host->read == host->count) pthread_cond_wait(&host->heard, &host->lock);
    const char *line = host->read < host->count ? host->lines[host->read++] : NULL;
    pthread_mutex_unlock(&host->lock);
    return line;
}

static bool fits(const char *line, const char *pattern) {
    return fnmatch(pattern, line, FNM_NOESCAPE) == 0;
}

static const char *read_until(Host *host, const char *pattern, const char *passed_over) {
    for (;;) {
        const char *line = host_read(host);
        ck_assert_msg(line != NULL, "expected \"%s\", but the output ended", pattern);
        if (fits(line, pattern)) return line;
        ck_assert_msg(fits(line, passed_over), "expected \"%s\", got \"%.300s\"", pattern, line);
    }
}

const char *host_expect(Host *host, const char *pattern) {
    return read_until(host, pattern, "info depth *");
}

const char *host_await(Host *host, const char *pattern) { return read_until(host, pattern, "*"); }

void host_close(Host *host) {
    host_end_input(host);
    const char *extra = host_read(host);
    ck_assert_msg(!extra, "unexpected line \"%.300s\"", extra);
    for (size_t i = 0; i < host->count; i++) free(host->lines[i]);
    free(host->lines);
    pthread_cond_destroy(&host->heard);
    pthread_mutex_destroy(&host->lock);
    free(host);
}
