#include "web/server/gate.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/random.h>

enum { HTTP_PORT = 80 };

bool gate_draw_token(Gate *gate, Problem *problem) {
    unsigned char bytes[TOKEN_BYTES];
    if (getrandom(bytes, sizeof bytes, 0) != (ssize_t)sizeof bytes)
        return problem_set(problem, "cannot draw a random token: %s", strerror(errno));
    for (int i = 0; i < TOKEN_BYTES; i++) snprintf(gate->token + 2 * i, 3, "%02x", bytes[i]);
    return true;
}

static bool names(const Gate *gate, const char *host, const char *name) {
    char with_port[32];
    snprintf(with_port, sizeof with_port, "%s:%d", name, gate->port);
    return !strcasecmp(host, with_port) || (gate->port == HTTP_PORT && !strcasecmp(host, name));
}

bool gate_is_own_site(const Gate *gate, const char *host, const char *origin) {
    static const char SCHEME[] = "http://";
    if (!host || !(names(gate, host, "127.0.0.1") || names(gate, host, "localhost"))) return false;
    return !origin ||
           (!strncmp(origin, SCHEME, strlen(SCHEME)) && !strcasecmp(origin + strlen(SCHEME), host));
}

bool gate_has_token(const Gate *gate, const char *authorization) {
    char expected[sizeof "Bearer " + sizeof gate->token];
    size_t length = (size_t)snprintf(expected, sizeof expected, "Bearer %s", gate->token);
    if (!authorization || strlen(authorization) != length) return false;
    /* Every byte is compared, so that the time taken tells nothing. */
    volatile int difference = 0;
    for (size_t i = 0; i < length; i++) difference |= authorization[i] ^ expected[i];
    return difference == 0;
}
