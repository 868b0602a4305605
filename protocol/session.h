/* The state that commands work on, and their ways to answer. */
#ifndef PROTOCOL_SESSION_H
#define PROTOCOL_SESSION_H

#include "base/text.h"
#include "protocol/inbox.h"
#include "protocol/ugi.h"
#include "zertz/zertz.h"

/* The options that are on or off, and that the engine itself does not know. */
typedef enum { NAMES_PONDER_MOVE, USES_BOOK, SHOWS_WDL, SESSION_CHECKS } SessionCheck;

struct UgiSession {
    Inbox inbox;
    pthread_mutex_t output_lock;
    UgiOutput *output;
    void *context;

    /* The rest belongs to the thread that has the turn. */
    ZertzGame *game;
    ZertzEngine *engine;
    bool checks[SESSION_CHECKS];
    Activity after_ponderhit;
};

/* Whether or not it succeeds, session_destroy() must follow. */
bool session_init(UgiSession *session, UgiOutput *output, void *context);
void session_destroy(UgiSession *session);

/* Runs a request, and frees it. */
void session_run(UgiSession *session, UgiRequest *request);
/* Runs the waiting requests that the activity allows; false if it must end. See inbox_poll(). */
bool session_catch_up(UgiSession *session, bool yields);
/* Any thread may send a line. Users' text goes through text_excerpt() first. */
void reply(UgiSession *session, const char *format, ...) PRINTF_LIKE(2, 3);
void refuse(UgiSession *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Refuses the line, and returns false, if any of its words are `left`. */
bool expect_end(UgiSession *session, const char *command, const char *left);

#endif
