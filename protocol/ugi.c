/* Cuts the input into lines on the caller's thread, and runs them on one of its own. */
#include "protocol/ugi.h"

#include <stdlib.h>
#include <string.h>

#include "protocol/commands.h"

struct Ugi {
    Session session;
    pthread_t runner;
    bool has_quit;
    bool overflowed;
    size_t length;
    char line[UGI_MAX_LINE + sizeof "\r"];
};

static void *run_requests(void *context) {
    Session *session = context;
    Request *request;
    while (inbox_take(&session->inbox, ACTIVITY_IDLE, &request) == EVENT_REQUEST)
        session_run(session, request);
    return NULL;
}

Ugi *ugi_open(UgiOutput *output, void *context) {
    Ugi *ugi = calloc(1, sizeof *ugi);
    if (!ugi) return NULL;
    if (session_init(&ugi->session, output, context) &&
        pthread_create(&ugi->runner, NULL, run_requests, &ugi->session) == 0)
        return ugi;
    session_destroy(&ugi->session);
    free(ugi);
    return NULL;
}

static void post(Ugi *ugi, const Command *command, const char *arguments) {
    if (!inbox_post(&ugi->session.inbox, command, arguments))
        refuse(&ugi->session, "out of memory; a line was skipped");
}

static void post_line(Ugi *ugi) {
    text_tidy(ugi->line);
    char *arguments = ugi->line;
    const char *name = text_next_word(&arguments);
    if (!name) return;
    const Command *command = command_named(name);
    if (command)
        post(ugi, command, arguments);
    else
        post(ugi, &UNKNOWN_COMMAND, name);
    ugi->has_quit = strcmp(name, "quit") == 0;
}

static void end_line(Ugi *ugi) {
    if (ugi->length > 0 && ugi->line[ugi->length - 1] == '\r') ugi->length--;
    ugi->line[ugi->length] = '\0';
    if (ugi->overflowed || ugi->length > UGI_MAX_LINE)
        post(ugi, &OVERLONG_LINE, text_excerpt(ugi->line).text);
    else if (strlen(ugi->line) < ugi->length)
        post(ugi, &BINARY_LINE, ugi->line);
    else
        post_line(ugi);
    ugi->length = 0;
    ugi->overflowed = false;
}

bool ugi_feed(Ugi *ugi, const char *bytes, size_t count) {
    for (size_t i = 0; i < count && !ugi->has_quit; i++) {
        if (bytes[i] == '\n')
            end_line(ugi);
        else if (ugi->length < sizeof ugi->line - 1)
            ugi->line[ugi->length++] = bytes[i];
        else
            ugi->overflowed = true;
    }
    return !ugi->has_quit;
}

void ugi_close(Ugi *ugi) {
    ugi_feed(ugi, "\n", 1); /* the last line may lack its end */
    inbox_close(&ugi->session.inbox);
    pthread_join(ugi->runner, NULL);
    session_destroy(&ugi->session);
    free(ugi);
}
