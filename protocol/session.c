#include "protocol/session.h"

#include <stdarg.h>
#include <stdlib.h>

bool session_init(UgiSession *session, UgiOutput *output, void *context) {
    *session = (UgiSession){
        .output = output,
        .context = context,
        .game = zertz_game_new(),
        .engine = zertz_engine_new(),
    };
    inbox_init(&session->inbox);
    pthread_mutex_init(&session->output_lock, NULL);
    return session->game && session->engine;
}

void session_destroy(UgiSession *session) {
    if (session->engine) zertz_engine_free(session->engine);
    if (session->game) zertz_game_free(session->game);
    pthread_mutex_destroy(&session->output_lock);
    inbox_destroy(&session->inbox);
}

void session_run(UgiSession *session, UgiRequest *request) {
    const UgiCommand *command = request->command;
    if (command->timing == TIMING_IDLE && session->inbox.activity != ACTIVITY_IDLE)
        refuse(session, "'%s' cannot run during a search without a limit; send 'stop' first",
               command->name);
    else if (command->run)
        command->run(session, request->arguments);
    free(request);
}

bool session_catch_up(UgiSession *session, bool yields) {
    UgiRequest *request;
    Duty duty;
    while ((duty = inbox_poll(&session->inbox, yields, &request)) == DUTY_RUN)
        session_run(session, request);
    return duty != DUTY_HALT;
}

static void send_line(UgiSession *session, const char *line) {
    pthread_mutex_lock(&session->output_lock);
    session->output(line, session->context);
    pthread_mutex_unlock(&session->output_lock);
}

void reply(UgiSession *session, const char *format, ...) {
    char *line;
    va_list values;
    va_start(values, format);
    if (vasprintf(&line, format, values) < 0) line = NULL;
    va_end(values);
    send_line(session, line ? line : "info string error: out of memory");
    free(line);
}

void refuse(UgiSession *session, const char *format, ...) {
    char message[512];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    reply(session, "info string error: %s", message);
}

bool expect_end(UgiSession *session, const char *command, const char *left) {
    if (*left) refuse(session, "unexpected '%s' after '%s'", text_excerpt(left).text, command);
    return !*left;
}
